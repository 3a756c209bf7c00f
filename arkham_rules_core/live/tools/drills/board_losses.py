"""The board game's drills on what investigators lose, pay and keep."""

from arkham_rules_core.board_game import Game
from arkham_rules_core.language.messages import _

from .drill import Drill, Topic

_CLUES = _("How many Clues does Ada have afterwards?")

HARM = Topic[Game](
    "harm",
    _("Harm and arrest"),
    [
        Drill(
            "unconscious-in-arkham",
            _("Ada loses 1 Stamina."),
            _CLUES,
            lambda game: game.investigators[0].clues,
            free=("discard",),
        ),
        Drill(
            "insane-in-the-dreamlands",
            _("Ada's encounter costs her 1 Sanity."),
            _CLUES,
            lambda game: game.investigators[0].clues,
            until="next_turn",
            free=("discard",),
        ),
        Drill(
            "three-at-one-and-one",
            _("Ada loses 1 Stamina. Then Ben loses 1 Sanity and 1 Stamina at the same time."),
            _("Is Ben devoured?"),
            lambda game: game.investigators[1].devoured,
            until="lower_maximum",
        ),
        Drill(
            "a-night-in-jail",
            _("Ben is arrested."),
            _("How many dollars does Ben have afterwards?"),
            lambda game: game.investigators[0].money,
            until="next_turn",
        ),
    ],
)

UPKEEP = Topic[Game](
    "upkeep",
    _("Upkeep Phase"),
    [
        Drill(
            "two-kinds-of-upkeep-roll",
            _("Ada rolls {loan_die} for her Bank Loan. She pays if she must."),
            _("How many dollars does Ada have afterwards?"),
            lambda game: game.investigators[0].money,
            until="upkeep(game, ben",
        ),
        Drill(
            "two-kinds-of-upkeep-roll",
            _(
                "Ada rolls {loan_die} for her Bank Loan, and pays if she must. Ben rolls "
                "{blessing_die} for his Blessing."
            ),
            _("Does Ben keep his Blessing?"),
            lambda game: game.investigators[1].blessed,
            variant="blessing",
        ),
        Drill(
            "the-loan-will-not-go",
            _("Ada rolls {loan_die} for her Bank Loan. If a payment is due, she pays if she can."),
            _("Does Ada still have her Bank Loan afterwards?"),
            lambda game: game.investigators[0].bank_loan,
            choices={"loan": ("pay",)},
        ),
        Drill(
            "interest-before-income",
            _(
                "Ada resolves her Bank Loan first: she rolls {loan_die}. If a payment is due, she "
                "pays if she can. Then she resolves her Retainer, and rolls 1."
            ),
            _("Does Ada keep her item?"),
            lambda game: bool(game.investigators[0].items),
            choices={"loan": ("pay",)},
        ),
    ],
)
