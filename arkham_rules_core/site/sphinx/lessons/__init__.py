"""Courses, and the questions that a lesson asks."""
