"""A first game of each kind, in which the learner makes every choice."""
