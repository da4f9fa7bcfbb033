from tests.benchmarks import kills


def test_a_kill_costs_at_most_the_persons_last_move_and_the_replies(tmp_path):
    kills.begin(tmp_path)
    for delay in (0, 0.003, 0.011, 0.029, 0.2):
        lost = kills.kill_once(tmp_path, delay)
        assert kills.decisions_in(lost[1:]) == 0
    assert kills.saved_actions(tmp_path)
