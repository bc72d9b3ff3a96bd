# Plain data, for the chapters and the rules alike.
dice: 2d6
