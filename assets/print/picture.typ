// One picture alone, to learn whether it can be read.

#image(json("picture.json"))
