"""`make mutants`: breaks the rules one change at a time, to see if a scenario notices."""
