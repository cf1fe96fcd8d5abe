empty: {en: "There is nothing to read: it is empty.", zh: 内容为空，没有可读取的信息。}
binary: {en: "This is not text, a screenshot or a .zip, .tar, .gz, .xz or .bz2 of logs.", zh: 这不是文本、截图，也不是日志的 .zip、.tar、.gz、.xz 或 .bz2 压缩包。}
too_long: {en: "A message may hold {characters} characters. Send the log as a file.", zh: "一条消息最多 {characters} 个字符，请以文件形式发送日志。"}
file_too_large: {en: "A file may be {file_mb} MB at most. Send the end of the log, or compress it.", zh: "文件不能超过 {file_mb} MB。请只发送日志末尾，或先压缩。"}
unpacked_too_large: {en: "An archive may hold {unpacked_mb} MB and {members} files at most. Send only the failing log.", zh: "压缩包解压后不能超过 {unpacked_mb} MB 或 {members} 个文件。请只发送出错的日志。"}
too_many_files: {en: "I read {files} files at a time at most.", zh: "一次最多读取 {files} 个文件。"}
too_many_messages: {en: "A conversation may hold {messages} messages.", zh: "一段对话最多 {messages} 条消息。"}
damaged: {en: "This file is damaged or has a password.", zh: 文件已损坏或设置了密码。}
image_too_large: {en: "An image may have {megapixels} megapixels at most. Crop it to the error.", zh: "图片不能超过 {megapixels} 百万像素，请裁剪到报错部分。"}
no_text_in_image: {en: "I found no text in this image. Paste the text, or send a sharper screenshot.", zh: 图片中没有识别到文字。请直接粘贴文本，或发送更清晰的截图。}
no_ocr: {en: "Reading screenshots needs ksdiag's ocr extra, which is not installed. Paste the text.", zh: 读取截图需要 ksdiag 的 ocr 扩展，当前未安装。请直接粘贴文本。}
download_failed: {en: "I could not download this file. Paste its text, or send it again.", zh: 文件下载失败。请直接粘贴文本，或重新发送。}
too_fast: {en: "That is too many messages. Wait a minute, then send it again.", zh: 消息太多了。请等一分钟后再发。}
not_allowed: {en: "This bot is not enabled for this chat.", zh: 本机器人未对此会话开放。}
