### The built-in boards. English repeats the boards' files, and a test keeps the two alike.

built_in_title = { $board ->
   *[circuit] Circuit
    [cup] Grand Cup
    [derby] Derby
    [jungle] Jungle
    [ladders] Chutes and Ladders
    [showdown] Showdown
    [treasure] Treasure Island
}
built_in_about = { $board ->
   *[circuit] Two laps with two dice: doubles earn 3 extra steps, rockets boost, bananas set you back, a crash returns you to the start line, and landing on another piece costs a step.
    [cup] Three short levels, each over when someone finishes it. The first eight places earn 10, 7, 6, 5, 4, 3, 2 and 1 stars, and the most stars win the cup.
    [derby] A straight of 30 with one die and no special squares: pure luck, and the first past the post wins.
    [jungle] Run for camp with one die: a pit puts you out, and so does the tiger, who sets off on turn 4 at 4 squares a turn. First home or last alive wins.
    [ladders] One die, up the ladders and down the chutes to square 100, which takes an exact roll.
    [showdown] Your secret throw picks your die: Rock is steady, Paper ordinary, Scissors wild. Aim for rockets, dodge bananas, and outguess the leader.
    [treasure] Go round the island with one die: treasure pays stars, pirates take them, and the first to 20 wins.
}
# The levels of the cup.
built_in_level = { $level ->
   *[Glacier] Glacier
    [Dunes] Dunes
    [Orbit] Orbit
}
