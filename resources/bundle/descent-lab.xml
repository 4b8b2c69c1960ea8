<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-descent-lab">
    <comment>Descent Lab file</comment>
    <comment xml:lang="zh_CN">Descent Lab 文件</comment>
    <icon name="descent-lab"/>
    <glob pattern="*.descent"/>
  </mime-type>
</mime-info>
