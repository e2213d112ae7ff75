# When each festival falls. Its names are under `festivals` in zh.yaml and en.yaml.
#   date, lunar: [month, day], where -1 is the last day. With `weekday`, the first such day from then.
#   term: a solar term, by lunar_python's name for it.
#   public: it has days off in mainland China.
#   usual: its break as [days from the festival, length], where no official arrangement is known.
#   long: its bare name means the whole break, not the one day.
new_year: {date: [1, 1], public: true}
spring_festival: {lunar: [1, 1], public: true, long: true, usual: [-1, 8]}
qingming: {term: 清明, public: true}
labour_day: {date: [5, 1], public: true, long: true, usual: [0, 5]}
dragon_boat: {lunar: [5, 5], public: true}
mid_autumn: {lunar: [8, 15], public: true}
national_day: {date: [10, 1], public: true, long: true, usual: [0, 7]}

laba: {lunar: [12, 8]}
little_new_year: {lunar: [12, 23]}
southern_little_new_year: {lunar: [12, 24]}
lunar_new_years_eve: {lunar: [12, -1]}
lantern: {lunar: [1, 15]}
qixi: {lunar: [7, 7]}
ghost: {lunar: [7, 15]}
double_ninth: {lunar: [9, 9]}
winter_solstice: {term: DONG_ZHI}

valentines_day: {date: [2, 14]}
womens_day: {date: [3, 8]}
mothers_day: {date: [5, 8], weekday: 6}
childrens_day: {date: [6, 1]}
fathers_day: {date: [6, 15], weekday: 6}
teachers_day: {date: [9, 10]}
halloween: {date: [10, 31]}
double_eleven: {date: [11, 11]}
thanksgiving: {date: [11, 22], weekday: 3, usual: [0, 4]}
christmas_eve: {date: [12, 24]}
christmas: {date: [12, 25], usual: [-1, 9]}
new_years_eve: {date: [12, 31]}
