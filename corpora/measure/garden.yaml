# Each column, and its parents.
temperature: [season]
rain: [season]
sprinkler: [temperature]
grass: [rain, sprinkler]
slugs: [grass]
