"""The Arkham Encounters and Other World Encounters phases."""
