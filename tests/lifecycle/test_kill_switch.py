from concurrent.futures import ThreadPoolExecutor


def test_a_cut_needs_ten_outcomes(live):
    live.act(9, as_advised=False)
    assert live.cli("status")["live"]
    live.act(1, as_advised=False)
    status = live.cli("status")
    assert status[live.switch] is False
    assert status["active"] is None
    assert status["gate"]["open"] is False
    assert "0 of the last 10" in status["notes"][0]
    assert (live.advice(), live.project.tools()) == ("", {})


def test_right_advice_is_not_cut(live):
    live.act(35, as_advised=True)
    live.act(2, as_advised=False)
    assert live.cli("status")["live_window"] == {"outcomes": 30, "right": 28}


def test_switching_on_restarts_the_window(live):
    live.act(9, as_advised=False)
    live.cli("set", live.switch, "off")
    live.cli("set", live.switch, "on")
    live.act(9, as_advised=False)
    assert live.cli("status")["live"]


def test_a_cut_happens_once_and_goes_back_one_checkpoint(live):
    live.improve()
    assert live.cli("train")["active"] == 2
    with ThreadPoolExecutor(4) as agents:
        list(agents.map(lambda _: live.act(12, as_advised=False), range(4)))
    assert live.cli.events().count(f"{live.switch}_cut") == 1
    assert live.cli("status")["active"] == 1

    live.cli.refused("gate_closed", "set", live.switch, "on")
    assert not live.cli("exam")["gate"]["open"]
    assert live.cli("ab")["gate"]["open"]
    assert live.advice() == ""


def test_the_same_content_under_a_new_number_counts_as_cut(live):
    live.cli("set", "log", "off")
    live.act(10, as_advised=False)
    again = live.cli("train")
    assert (again["checkpoint"], again["active"]) == (2, None)
    assert "was cut" in again["activation"]["reasons"][0]
