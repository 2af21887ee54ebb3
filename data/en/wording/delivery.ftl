### Private notes about getting a board shown.

# For a typed move, when so many are typing that each cannot have a board of their own.
move-noted = Got it. The board shows your move.

# $permissions is a list of the lacks-… messages below.
bot-lacks =
    The bot lacks the { $permissions } { $count ->
        [one] permission
       *[other] permissions
    } here, which a moderator can give it. You can play anyway: if the board stands still, press any button on it.

# Discord's own names for its permissions.
lacks-view-channel = View Channel
lacks-send-messages = Send Messages
lacks-embed-links = Embed Links

board-is-private = Only you can see this board, because you lack the **Use External Apps** permission here. To play together, ask a moderator to add the bot to this server.
refusal-uploads-limited = Discord has limited uploads in this server, so the file could not be sent.
# The board is redrawn instead of a form opening.
refusal-board-stood-still = The board had stood still, and is up to date again. Press its button once more to answer.
