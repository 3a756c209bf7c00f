"""Skill tests."""
