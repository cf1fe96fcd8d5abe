"""Real nodes, broken on purpose, and what they printed. docs/lab.md describes it."""
