"""From segments to facts."""
