"""One folder for each thing that goes beyond the printed rules. It may have these files:

mode.py    `MODE`, its rules, and `LISTING`, how the lobby presents it
store.py   its queries, and a `KEEPER` if it takes part in storing a match
routes.py  `router` for JSON, `pages`, and what it adds to other pages: `summary` for the home page
           and the profile, `of_room` for a room's league, and `of_match` for a match
"""
