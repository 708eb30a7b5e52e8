piece = { $piece ->
    *[horse] at
    [car] araba
    [frog] kurbağa
    [unicorn] tekboynuz
    [penguin] penguen
    [chick] civciv
    [octopus] ahtapot
    [fox] tilki
    [whale] balina
    [robot] robot
    [pig] domuzcuk
    [turtle] kaplumbağa
    [bee] arı
    [panda] panda
    [crab] yengeç
    [dinosaur] dinozor
    [owl] baykuş
    [butterfly] kelebek
    [pizza] pizza
    [alien] uzaylı
    [lion] aslan
    [flamingo] flamingo
    [cactus] kaktüs
    [snail] salyangoz
    [guitar] gitar
    [dog] köpek
    [cat] kedi
    [mushroom] mantar
    [shark] köpekbalığı
    [tractor] traktör
    [parrot] papağan
    [doughnut] donut
    [monkey] maymun
    [ladybird] uğur böceği
    [saucer] uçan daire
    [avocado] avokado
    [elephant] fil
    [rabbit] tavşan
    [pumpkin] balkabağı
    [dragon] ejderha
    [helicopter] helikopter
    [hedgehog] kirpi
    [duck] ördek
    [strawberry] çilek
    [koala] koala
    [train] tren
    [giraffe] zürafa
    [fish] balık
    [ghost] hayalet
    [burger] hamburger
    [peacock] tavus kuşu
    [cow] inek
    [sailboat] yelkenli
    [pineapple] ananas
    [sloth] tembel hayvan
    [rooster] horoz
    [bicycle] bisiklet
    [watermelon] karpuz
    [squirrel] sincap
    [dolphin] yunus
    [sunflower] ayçiçeği
    [camel] deve
    [football] futbol topu
    [bat] yarasa
    }
no_such_piece = { $typed } adlı bir piyon yok. Yazarken çıkan listeden seç.
bad_label = { $typed } piyona çizilemez. Etiket bir ila üç harf veya rakamdır, örneğin 18.
