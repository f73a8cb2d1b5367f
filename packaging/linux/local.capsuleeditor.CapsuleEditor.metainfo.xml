<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.capsuleeditor.CapsuleEditor</id>
  <name>Capsule Editor</name>
  <summary>Edit the handoff files of AI coding sessions</summary>
  <summary xml:lang="de">Übergabedateien von KI-Programmiersitzungen bearbeiten</summary>
  <summary xml:lang="es">Edite los archivos de traspaso de las sesiones de programación con IA</summary>
  <summary xml:lang="zh-CN">编辑 AI 编程会话的交接文件</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="local.capsuleeditor">
    <name>The Capsule Editor contributors</name>
  </developer>
  <description>
    <p>
      A capsule is a short Markdown file that carries a project's state from one AI coding session to the next.
      Capsule Editor tells you whether you can trust it, what changed in it, and what is wrong with it.
    </p>
    <ul>
      <li>Shows the file as a form or as source, and changes only what you edit</li>
      <li>Checks it against its git repository as you type</li>
      <li>Shows its history item by item</li>
      <li>Moves settled rules into the standing instructions</li>
      <li>Refuses to save a secret</li>
    </ul>
  </description>
  <launchable type="desktop-id">capsule-editor.desktop</launchable>
  <provides>
    <binary>capsule-editor</binary>
    <binary>capsule</binary>
    <mediatype>text/markdown</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <internet>offline-only</internet>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
