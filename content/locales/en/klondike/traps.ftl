trap-nail_board = nailed board
trap-rotten_culvert = rotten culvert
trap-hot_puddle = hot puddle
trap-flare_wire = flare tripwire
trap-dead_air = pocket of dead air
trap-live_fence = live fence
