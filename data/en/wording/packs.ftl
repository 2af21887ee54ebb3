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
refusal-bad-pack-name = A pack’s name is up to 32 letters, digits, spaces, hyphens, underscores or apostrophes, and is not “bank”. Choose another.
refusal-too-many-packs = A server can have { $limit } packs. Remove one with `/wheel-admin pack remove`.
refusal-download-failed = The file could not be fetched from Discord, so nothing was imported. Upload it again.

## Looking after packs

packs-none = This server has no packs yet. Add one with `/wheel-admin pack import`.
packs-title = Packs ({ $count }/{ $most })
packs-line = **{ $name }**: { $size ->
    [one] { $size } puzzle
   *[other] { $size } puzzles
  }
packs-line-default = **{ $name }**: { $size ->
    [one] { $size } puzzle
   *[other] { $size } puzzles
  } (the default)
pack-exported = { $size ->
    [one] Here is the one puzzle of **{ $name }**.
   *[other] Here are the { $size } puzzles of **{ $name }**.
  }
pack-ask-remove = Remove **{ $name }** and its { $size ->
    [one] one puzzle
   *[other] { $size } puzzles
  }? This cannot be undone; `/wheel-admin pack export` saves a copy.
pack-remove = Remove
pack-removed = Removed **{ $name }**.

## Importing

# $typed is the name as it must be typed, and stays between the backticks.
import-done = { $size ->
    [one] Took **{ $size } puzzle** into **{ $name }**. Play it with `/wheel start pack:{ $typed }`.
   *[other] Took **{ $size } puzzles** into **{ $name }**. Play them with `/wheel start pack:{ $typed }`.
  }
import-ask-replace = There is a pack called **{ $name }** already. Replace it with the **{ $size ->
    [one] { $size } puzzle
   *[other] { $size } puzzles
  }** in this file?
import-replace = Replace
import-empty = Nothing was imported: the file has no usable puzzle. Put one on each line.
# $reason is one of the file-… messages.
import-refused = Nothing was imported. { $reason }

## Why nothing is taken from a file. Plain text, with no markdown: a terminal shows these too.

file-too-big = The file is larger than { $mebibytes } MiB. Split it into smaller packs.
file-too-big-to-export = Exported, these puzzles would take more than { $mebibytes } MiB, the limit for a pack. Split it into smaller packs.
file-too-many-puzzles = The file has more than { $limit } puzzles. Split it into smaller packs.
file-too-many-entries = The file has more than { $limit } entries, far more than a pack holds. Split it into smaller packs.
file-workbook = This is a spreadsheet workbook. Save or download the sheet with the puzzles as CSV (UTF-8), and use that file.
file-not-text = This is not a text file. Save the puzzles as plain text, one on each line, or as CSV, TSV or JSON.
file-markup = This is rich text, a web page or XML. Save the puzzles as plain text, one on each line, or as CSV.
file-broken-json = The JSON is broken at line { $line } ({ $text }). Look there for a missing or stray quote, colon or bracket. If the file is a plain list, end its name in .txt.
file-list-or-table = The "{ $separator }" in line { $line } ({ $text }) could be part of the puzzle or start a category. Add a first line that says which: "puzzle" if each whole line is a puzzle, or the columns' names in their order, such as "puzzle{ $separator }category".
file-spaced-columns = The columns of line { $line } ({ $text }) are divided by spaces, which puzzles contain too. Put a comma or a tab between the columns.
file-which-column = It is not clear which column of line { $line } ({ $text }) holds the puzzle. Give the file a header row that calls one column "puzzle", and no other "phrase", "answer" or "word".

## Lines that were skipped. Plain text too.

skipped-title = Skipped { $count ->
    [one] { $count } line
   *[other] { $count } lines
  }
skipped-attached = The attached file lists them.
skipped-more = { $count ->
    [one] { $count } more line
   *[other] { $count } more lines
  } did not fit here. "wheelhouse pack check" lists them all.
# $reason is one of the skip-… messages.
skipped-line = Line { $line } ({ $text }): { $reason }
skipped-blank-line = Line { $line }: { $reason }
skip-duplicate = It repeats the puzzle on line { $line }, which was kept.
skip-title = It was read as a title. If it is a puzzle, move it down among the others.
skip-heading = It ends in a colon, so it was read as a heading. To give puzzles a category, use the columns "puzzle,category".
skip-comment = It was read as a comment. If it is a puzzle, remove the # or // in front.
skip-repeated-header = It repeats the header, and can be deleted.
skip-long-line = It is far too long. Put each puzzle on a line of its own.
skip-unclosed-quote = It opens a quote that is never closed. Close the quote or remove it.
skip-extra-cells = It has more cells than the table has columns. Put double quotes around a puzzle that contains the separator.
skip-garbled = Some characters were damaged by a change of encoding. Type them again and save the file as UTF-8.
skip-spreadsheet-error = A spreadsheet left an error in place of the text. Type it again with an apostrophe in front.
skip-not-a-puzzle = No puzzle was found in it. Write a puzzle as "Break a leg" or {"{"}"puzzle": "Break a leg", "category": "Phrase"{"}"}.
skip-several-puzzles = More than one of its fields could be the puzzle. Keep only one of "puzzle", "phrase", "answer" and "word".
