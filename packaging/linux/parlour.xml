<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-sgf">
    <comment>Go record</comment>
    <comment xml:lang="zh_CN">围棋棋谱</comment>
    <comment xml:lang="ru">Запись партии го</comment>
    <sub-class-of type="text/plain"/>
    <icon name="parlour"/>
    <glob pattern="*.sgf"/>
  </mime-type>
</mime-info>
