zip_name: {zh: "{first} | {first}等{count}个文件", en: "{first} | {first} and {others} more"}
zip_holds: {zh: "{name} 里有{count}个文件：{names}", en: "{name} holds {names} | {name} holds {count} files: {names}"}
zip_what: {zh: 要把哪些文件打包？, en: "Which files should go in the zip?"}
zip_too_large:
  zh: "这些文件至少有{size:.3g} MB，一个压缩包最多装{most:.3g} MB。要改发哪些文件？也可以取消，改用分享链接。"
  en: "These files come to at least {size:.3g} MB, and one zip takes at most {most:.3g} MB. Which files should go instead? You could also cancel, and share a link."
