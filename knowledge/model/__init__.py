"""The shapes of entries and checks, the facts they speak of, and commands' risk."""
