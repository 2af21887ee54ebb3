## Commands. Discord allows 100 characters.

command-wheel-admin-pack = This server’s own puzzles
command-wheel-admin-pack-import = Add a pack from a text, CSV, TSV or JSON file
command-wheel-admin-pack-import-file = One puzzle a line, with a category if you like; up to 5 MiB
command-wheel-admin-pack-import-name = What to call the pack
command-wheel-admin-pack-export = Download a pack as a CSV file
command-wheel-admin-pack-export-name = The pack
command-wheel-admin-pack-list = List this server’s packs
command-wheel-admin-pack-remove = Remove a pack
command-wheel-admin-pack-remove-name = The pack

refusal-worker-busy = The bot is busy with other packs. Try again shortly.
refusal-worker-stopped = The bot is restarting, so this was not done. Try again in a minute.
