"""Work as earlier releases saved it, in the store or in a file, turned into today's."""
