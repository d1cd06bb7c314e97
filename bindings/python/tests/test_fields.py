"""Values and policies from memory."""

from pathlib import Path

import numpy as np
import pytest

import mazeink

VALUES = np.array([[0.5, np.nan, 1], [-0.25, 0, 0.75]])
POLICY = np.array([[1, 0, 3], [2, 2, 3]])


@pytest.mark.parametrize(
    "values",
    [
        VALUES,
        VALUES.astype(">f4"),
        VALUES.astype("f2"),
        VALUES.astype(object),
        np.asfortranarray(VALUES),
        VALUES.tolist(),
        [[0.5, None, 1], [-0.25, 0, 0.75]],
        np.ma.masked_equal(np.nan_to_num(VALUES, nan=9), 9),
        {place: value for place, value in np.ndenumerate(VALUES) if not np.isnan(value)},
    ],
)
def test_values_in_any_form_give_the_commands_picture(command, values):
    Path("values.csv").write_text("0.5,,1\n-0.25,0,0.75\n")
    expected = command("render --values values.csv --numbers --range -1..1 --to png -o -")
    assert mazeink.render(values=values, numbers=True, range=(-1, 1)).to_bytes() == expected


@pytest.mark.parametrize(
    "keywords",
    [
        dict(policy=POLICY, actions="LDRU"),
        dict(policy=POLICY.ravel(), actions="LDRU"),
        dict(policy=POLICY.tolist(), actions=["left", "down", "right", "up"]),
        dict(policy=np.eye(4)[POLICY], actions="LDRU"),
        dict(policy=np.eye(4)[POLICY.ravel()], actions="LDRU"),
        dict(policy=dict(np.ndenumerate(POLICY)), actions="LDRU"),
        dict(policy=["↓←↑", "→→↑"]),
        dict(policy=np.array(list("LDRU"))[POLICY]),
        dict(policy=np.array(list("LDRU"))[POLICY.ravel()]),
        dict(policy=np.array(["left", "down", "right", "up"])[POLICY]),
    ],
)
def test_a_policy_is_the_same_in_any_form(keywords):
    board = np.zeros((2, 3))
    assert mazeink.render(board, **keywords).pixels() == mazeink.render(board, policy="DLU\nRRU").pixels()


def test_a_list_of_tables_is_time_and_a_dict_is_panels(command):
    steps = [VALUES, VALUES / 2]
    for name, table in [("steps", steps), ("a", steps[0]), ("p=0.5", steps[1])]:
        np.save(name, table)
    assert mazeink.animate(values=steps, fps=2).to_bytes() == command(
        "animate --values steps.npy --fps 2 --to gif -o -"
    )
    panels = mazeink.render(values={"Before": steps[0], "p=0.5": steps[1]})
    assert panels.to_bytes() == command("render --values Before=a.npy --values ./p=0.5.npy --to png -o -")


def test_a_table_of_the_wrong_shape_is_an_error_about_its_keyword():
    with pytest.raises(mazeink.Error, match=r"(?s)^values.*transpos") as caught:
        mazeink.render(np.zeros((3, 2)), values=VALUES)
    assert caught.value.option == "values"
