## Trouble with files. A cause is worded to follow a colon.

cannot-open = Không mở được { $name }: { $cause }.
cannot-write = Không lưu được { $name }: { $cause }.
set-aside = Không mở được { $name }: { $cause }. Tệp được giữ nguyên ở { $place }.
no-preview = Không xem trước được: { $cause }.
and-more-files = Còn { $count } lỗi khác.
not-saving = Không lưu được
saving-again = Đã lưu được mọi thứ.
will-try-again = Trò chơi sẽ tiếp tục thử lại.
saving = Đang lưu...
job-failed = trò chơi vừa gặp lỗi. Hãy thử lại
not-found = không tìm thấy tệp
permission-denied = bạn không có quyền truy cập
disk-is-full = đĩa đã đầy
disk-is-read-only = đĩa chỉ cho đọc
is-a-folder = đó là một thư mục
file-in-place-of-folder = có một tệp trùng tên với thư mục chứa nó
file-is-empty = tệp rỗng
file-too-large = tệp quá lớn, hơn { $megabytes } MB
file-is-swollen = tệp giải nén ra tới { $megabytes } MB, lớn hơn hẳn dữ liệu thật cùng cỡ
too-many-entries = bên trong có hơn { $most } tệp
damaged = tệp bị hỏng hoặc bị thiếu
damaged-part = một phần của tệp bị hỏng{ $part }
system-error = máy báo lỗi. Hãy thử lại sau một lát
unusual-format = { $kind } loại hiếm
photo-is-not-here = máy này không có ảnh đó. Hãy thêm lại ảnh, hoặc xuất dữ liệu từ máy kia
not-fetched = chưa tải được về máy. Hãy thử lại khi có mạng
no-decoder = trình duyệt không đọc được tệp này, và chưa tải được bộ đọc của trò chơi. Hãy thử lại khi có mạng
from-newer-version = tệp thuộc phiên bản mới hơn của trò chơi
not-a-picture = đó không phải là ảnh (JPEG, HEIC, PNG, WebP, GIF, TIFF hay BMP)
unread-format = ảnh có định dạng { $kind } mà trò chơi không đọc được. Hãy lưu ảnh thành JPEG hoặc PNG thông thường trước
cut-short = Ảnh bị thiếu một phần: tệp đã bị cắt cụt.
too-many-pixels = ảnh quá lớn, hơn { $megapixels } triệu điểm ảnh
out-of-memory = không đủ bộ nhớ

## Saves.

welcome-back = Chào mừng bạn trở lại
new-game = Ván &mới
colors-summary = { $variant }, lượt { $guess }
time-left = { $size }, còn { $time }
time-used = { $size }, đã qua { $time }
size-solved = Đã xong { $size }
from-a-link = Từ liên kết
from-a-friend = Bạn bè gửi
no-saves = Bạn không có ván nào đang chơi dở.
what-to-play = Bạn muốn chơi gì?
more-to-play = Ván nào cũng tự lưu khi bạn chơi, và chờ bạn ở đây.
my-games = Ván của tôi
saves-explained = Ván còn ở đây cho tới khi bạn chơi xong hoặc xóa.
load = &Mở
delete = &Xóa
delete-save = Xóa ván này?
delete-explained = Bạn có thể hoàn tác khi chưa rời Ván của tôi.
undo-delete = &Hoàn tác
deletion-is-undone = Ván đã trở lại danh sách.
saves-are-too-new = Còn { $count } ván cần phiên bản Selectcolors mới hơn.
save-first = Lưu ván này trước?
save-first-explained = Dù chọn cách nào, ván này vẫn còn trong Ván của tôi. Lưu sẽ giữ thêm một bản có tên.
dont-save = &Không lưu
name-this-save = Đặt tên cho ván này
saved-as = Đã lưu với tên { $name }

## Export and import.

export-data = &Xuất dữ liệu
import-data = &Nhập dữ liệu
export-heading = Xuất dữ liệu
import-heading = Nhập dữ liệu
export-explained = Tệp này gồm cài đặt, các ván đã lưu, kỷ lục và mọi ảnh bạn đã mở.
import-explained = Hãy chọn tệp do mục Xuất dữ liệu tạo ra. Các ván, kết quả và ảnh trong đó sẽ được thêm vào dữ liệu của bạn.
imported = Đã thêm { $results } kết quả, { $games } ván đã lưu và { $pictures } ảnh.
imported-game = (Ván nhập vào)
cannot-import = Không nhập được { $name }: { $cause }.
import-is-damaged = { $name } bị hỏng hoặc bị thiếu. Hãy thử xuất lại dữ liệu.
import-is-unfinished = Chưa nhập xong. Dữ liệu của bạn vẫn còn nguyên, và bạn có thể nhập lại tệp này.
not-a-backup = đó không phải tệp do mục Xuất dữ liệu tạo ra
restore-question =
    Dữ liệu nhập vào còn có { $games ->
        [0] { "" }
       *[other] { $games } ván
    }{ $games ->
        [0] { "" }
       *[other] { $pictures ->
            [0] { "" }
           *[other] { " và " }
        }
    }{ $pictures ->
        [0] { "" }
       *[other] { $pictures } ảnh
    } mà bạn đã xóa. Bạn có muốn khôi phục không?
restore = &Khôi phục
leave-deleted = Khôn&g cần
restored = Đã khôi phục.
deleted = Đã xóa. Bấm Hoàn tác để lấy lại ván.
