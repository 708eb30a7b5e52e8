piece = { $piece ->
   *[horse] лошадь
    [car] машина
    [frog] лягушка
    [unicorn] единорог
    [penguin] пингвин
    [chick] цыплёнок
    [octopus] осьминог
    [fox] лиса
    [whale] кит
    [robot] робот
    [pig] свинка
    [turtle] черепаха
    [bee] пчела
    [panda] панда
    [crab] краб
    [dinosaur] динозавр
    [owl] сова
    [butterfly] бабочка
    [pizza] пицца
    [alien] пришелец
    [lion] лев
    [flamingo] фламинго
    [cactus] кактус
    [snail] улитка
    [guitar] гитара
    [dog] собака
    [cat] кот
    [mushroom] гриб
    [shark] акула
    [tractor] трактор
    [parrot] попугай
    [doughnut] пончик
    [monkey] обезьяна
    [ladybird] божья коровка
    [saucer] НЛО
    [avocado] авокадо
    [elephant] слон
    [rabbit] кролик
    [pumpkin] тыква
    [dragon] дракон
    [helicopter] вертолёт
    [hedgehog] ёжик
    [duck] утка
    [strawberry] клубника
    [koala] коала
    [train] поезд
    [giraffe] жираф
    [fish] рыбка
    [ghost] призрак
    [burger] бургер
    [peacock] павлин
    [cow] корова
    [sailboat] парусник
    [pineapple] ананас
    [sloth] ленивец
    [rooster] петушок
    [bicycle] велосипед
    [watermelon] арбуз
    [squirrel] белка
    [dolphin] дельфин
    [sunflower] подсолнух
    [camel] верблюд
    [football] мяч
    [bat] летучая мышь
}
no_such_piece = Фишки { $typed } нет. Выбери из списка, который появляется при вводе.
bad_label = { $typed } на фишке не нарисовать. Метка — от одной до трёх букв или цифр, например 18.
