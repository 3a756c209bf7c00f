"""Arkham, upright as on the table, with each place moved just enough for its name to fit."""

from .board_layout import BoardLayout, Neighbourhood, Spot

ARKHAM = BoardLayout(
    width=344,
    flyways=(86, 172, 258),
    neighbourhoods=(
        Neighbourhood(
            "#e8852a",
            ((0, 0), (84, 0), (84, 68), (170, 68), (170, 174), (0, 174)),
            (148, 84),
            {
                "northside": Spot(126, 128, 66),
                "train-station": Spot(43, 31),
                "newspaper": Spot(39, 89),
                "curiositie-shoppe": Spot(39, 145),
            },
        ),
        Neighbourhood(
            "#c9c2ae",
            ((88, 0), (344, 0), (344, 60), (256, 60), (256, 136), (174, 136), (174, 64), (88, 64)),
            (243, 128),
            {
                "downtown": Spot(218, 100, 66),
                "bank-of-arkham": Spot(129, 31),
                "arkham-asylum": Spot(208, 31),
                "independence-square": Spot(296, 31, 88),
            },
        ),
        Neighbourhood(
            "#56606b",
            ((260, 64), (344, 64), (344, 232), (174, 232), (174, 140), (260, 140)),
            (190, 220),
            {
                "easttown": Spot(218, 190, 66),
                "hibbs-roadhouse": Spot(305, 93),
                "velmas-diner": Spot(305, 148),
                "police-station": Spot(305, 203),
            },
        ),
        Neighbourhood(
            "#9257c8",
            ((174, 236), (344, 236), (344, 402), (260, 402), (260, 366), (174, 366)),
            (190, 352),
            {
                "rivertown": Spot(218, 292, 66),
                "graveyard": Spot(305, 264),
                "black-cave": Spot(305, 319),
                "general-store": Spot(305, 374),
            },
        ),
        Neighbourhood(
            "#3b82d6",
            (
                (174, 370),
                (256, 370),
                (256, 406),
                (344, 406),
                (344, 522),
                (260, 522),
                (260, 508),
                (174, 508),
            ),
            (190, 494),
            {
                "french-hill": Spot(218, 430, 66),
                "witch-house": Spot(305, 434),
                "silver-twilight-lodge": Spot(305, 491),
            },
        ),
        Neighbourhood(
            "#96602e",
            ((174, 512), (256, 512), (256, 526), (344, 526), (344, 650), (174, 650)),
            (187, 584),
            {
                "southside": Spot(218, 548, 66),
                "mas-boarding-house": Spot(305, 556),
                "south-church": Spot(303, 619),
                "historical-society": Spot(216, 619),
            },
        ),
        Neighbourhood(
            "#d8402f",
            ((0, 522), (88, 522), (88, 488), (170, 488), (170, 650), (0, 650)),
            (156, 580),
            {
                "uptown": Spot(126, 528, 66),
                "st-marys-hospital": Spot(39, 552),
                "ye-olde-magick-shoppe": Spot(41, 617),
                "woods": Spot(128, 619),
            },
        ),
        Neighbourhood(
            "#e6c019",
            ((0, 350), (170, 350), (170, 484), (84, 484), (84, 518), (0, 518)),
            (156, 470),
            {
                "miskatonic-university": Spot(126, 404, 66),
                "science-building": Spot(39, 379),
                "administration": Spot(42, 435, 79),
                "library": Spot(39, 490),
            },
        ),
        Neighbourhood(
            "#3f9a55",
            ((0, 178), (170, 178), (170, 346), (0, 346)),
            (156, 332),
            {
                "merchant-district": Spot(126, 272, 66),
                "unvisited-isle": Spot(39, 206),
                "river-docks": Spot(39, 261),
                "unnamable": Spot(42, 317, 79),
            },
        ),
    ),
)
