## Pictures.

built-in-picture =
    { $picture ->
        [squad] Đội tuyển
        [goal] Vào!
        [cup] Nâng cúp
        [stadium] Sân vận động
        [ha-long] Vịnh Hạ Long
        [hoi-an] Đèn lồng Hội An
       *[terraces] Ruộng bậc thang
    }
recovered-picture = Đã khôi phục
pictures = Chọn ảnh
choose-a-picture = Nhấp vào ảnh để xem, nhấp lần nữa để chơi.
    .touch = Chạm để xem, chạm lần nữa để chơi.
open-your-own = &Mở ảnh riêng
    .touch = Ảnh riêng
add-a-photo = Thêm ảnh của bạn
crop = &Cắt ảnh
remove = &Gỡ bỏ
remove-picture = Gỡ ảnh này?
remove-explained = Tệp của bạn vẫn nguyên vẹn, và các ván đã lưu vẫn giữ ảnh.
only-your-own = Chỉ áp dụng cho ảnh bạn tự thêm.
open-a-picture = Mở ảnh
opening-picture = Đang mở
choose-a-file = Nhấp vào tệp để chọn, nhấp lần nữa để mở.
open = Mở
folder-up = Lên một cấp
pictures-folder = Ảnh của tôi
empty-folder = Thư mục này trống.
top-folder = Đây là thư mục gốc.
photo = Ảnh
new-photo-title = Tạo trò xếp hình
rename-photo = Đổi tê&n
for-a-child = Cho &bé
crop-title = Cắt ảnh
square = Hình &vuông
whole-picture = &Toàn bộ ảnh
bands-fill-the-board = Phần bàn còn trống sẽ là dải mờ.
drag-the-square = Kéo khung vuông, hoặc dùng mũi tên, + và -.
    .touch = Kéo khung vuông.
