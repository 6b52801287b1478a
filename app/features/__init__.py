"""One folder for each way to play beyond the printed rules. It may have these files:

mode.py    `MODE`, its rules, and `LISTING`, how the lobby presents it
store.py   its queries, and a `KEEPER` if it takes part in storing a match
routes.py  `router` for JSON, `pages`, and `summary` for the home page and the profile
"""
