"""Pictures, drawn from vectors at the size they are shown."""
