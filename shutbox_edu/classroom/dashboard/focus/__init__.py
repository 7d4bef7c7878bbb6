"""A focus keeps some pupils' practice on a level or on chosen facts. Today and Sums set one."""
