"""What each kind of file must hold."""
