Difficulty: The total that a test needs. 6 is easy, 8 is hard and 10 is desperate.
Knack: How good you are at something, from 0 to 3.
