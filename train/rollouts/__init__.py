"""Playing the games that a learner learns from, in this process and in workers."""
