unread_in_part: {zh: 只读了一部分, en: read only in part}
unread_otherwise: {zh: 没能读取, en: could not be read}
unread_and_others: {zh: "{names}等", en: "{names} and others"}
