"""What is made from data and not written by hand: tables, indexes, counts and aids."""
