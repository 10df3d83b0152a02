# R is a room and . a corridor. An arrow is a switch box, and points along its circuit.
# The stairs are in row 3 or 4, counted from the north.
version: 1
stations:
  - west_stair: 3
    east_stair: 4
    lower: |
      R->-.-.
      | |   |
      .-.-.-R
      |     |
      v-.-v-<
      |   |
      . .-.-.
      | | |
      R . R-.
      | | | |
      .-. .-.
    upper: |
      R->-.-.
      | |   |
      .-.-.-R
      |     |
      v-.-v-<
      |   |
      . .-.-.
      | | |
      R . R-.
      | | | |
      .-. .-.
