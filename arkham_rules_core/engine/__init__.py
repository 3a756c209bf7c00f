"""What both games stand on: the table, the referee, its steps, and the checks on input."""
