"""What an investigator does with an action."""
