"""What happens between scenarios."""
