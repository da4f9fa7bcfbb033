"""The screens, by subject. Each is a class, which the navigator opens."""
