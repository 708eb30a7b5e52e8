## A server's own boards

command_board_preview = See a board, and how long its races take
command_board_template = Get a board file to edit
command_board_upload = Add a board to this server, or replace one
command_board_remove = Remove one of this server's own boards
option_which_board = Which board
option_template_board = The board to start from (default: an example with notes)
option_board_file = A TOML file. Its name becomes the board's
expects_file = a file
menu_own_boards = This server's boards
board_added = The board { $name } is added.
board_replaced = The board { $name } is replaced. Races under way keep the old one.
board_length = With { $racers } racers, half of { $races } simulated races ended within { $median } turns, and nine in ten within { $most }.
board_how_to_race = To race on it: `/race new board:{ $name }`
# $fault is the board checker's own message, which is in English.
board_refused = That board was not added: { $fault }
board_refused_advice = Correct the file and upload it again. `/board template` gives one that works.
board_unfetched = I could not fetch that file from Discord, so nothing changed. Attach it again.
board_name_taken = Every server has a board called { $name }. Rename the file and upload it again.
boards_full = This server has { $most } boards of its own, which is the limit. `/board remove` makes room.
board_not_own = This server has no board of its own called { $typed }. Choose one from the list.
board_removed = The board { $name } is removed. Races under way keep it, and here is its file.
board_template = Edit this in any text editor, rename it, and send it with `/board upload`.
log_board_uploaded = { $actor } uploaded the board { $name }
log_board_removed = { $actor } removed the board { $name }
