## Pictures.

built-in-picture =
    { $picture ->
        [squad] The squad
        [goal] Goal!
        [cup] The cup
        [stadium] The stadium
        [ha-long] Ha Long Bay
        [hoi-an] Hoi An lanterns
       *[terraces] Rice terraces
    }
recovered-picture = Recovered
pictures = Pictures
choose-a-picture = Click a picture to see it, and again to play it.
    .touch = Tap a picture to see it, and again to play it.
open-your-own = Your &own...
    .touch = Your own
add-a-photo = Add a photo of your own
crop = &Crop
remove = Re&move
remove-picture = Remove this picture?
remove-explained = Your own file is not touched, and saved games keep the picture.
only-your-own = That works only for a picture that you added.
open-a-picture = Open a picture
opening-picture = Opening
choose-a-file = Click a file to choose it, and again to open it.
open = Open
folder-up = Folder up
pictures-folder = My pictures
empty-folder = This folder is empty.
top-folder = This is the top folder.
photo = Photo
new-photo-title = Make your puzzle
rename-photo = Re&name
for-a-child = For a &child
crop-title = Crop
square = &Square
whole-picture = &Whole picture
bands-fill-the-board = Blurred bands will fill the rest of the board.
drag-the-square = Drag the square, or use the arrows, + and -.
    .touch = Drag the square.
