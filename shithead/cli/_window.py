def run_window(file: str | None) -> int:
    raise NotImplementedError


def run_self_test() -> int:
    raise NotImplementedError
