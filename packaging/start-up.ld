/* Made by scripts/start-up-order.sh. Linux maps code 64 KiB at a time, so keeping the start-up's
   functions together saves memory. A name that is out of date only costs some of that saving. */
SECTIONS { .text.start : { *(
) } } INSERT BEFORE .text;
