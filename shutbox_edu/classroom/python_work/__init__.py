"""Pupils' Python: taking it in, and giving it to the teacher."""
