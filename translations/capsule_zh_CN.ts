<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>capsule::Tr</name>
    <message>
        <source>“capsule” is not on the PATH. Until it is, the hooks cannot run and commits are stopped.</source>
        <translation>“capsule”不在 PATH 中。将其加入之前，钩子无法运行，提交也会被阻止。</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH, so the hooks name %1, which works only on this machine.</source>
        <translation>“capsule”不在 PATH 中，因此钩子使用 %1，该路径仅在本机有效。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 leads outside the project, to %2.</source>
        <translation>%1 指向项目之外的 %2。</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2.</source>
        <translation>无法重命名 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot make %1 executable.</source>
        <translation>无法将 %1 设为可执行。</translation>
    </message>
    <message>
        <source>This folder is not in a git repository, so there is no pre-commit hook.</source>
        <translation>此文件夹不在 git 仓库中，因此没有 pre-commit 钩子。</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 已被占用。</translation>
    </message>
    <message>
        <source>Other repositories may share the present hook, and it is not a plain shell script.</source>
        <translation>现有钩子可能与其他仓库共用，且不是普通的 shell 脚本。</translation>
    </message>
    <message>
        <source>The present hook is not a plain shell script, and would not work under another name.</source>
        <translation>现有钩子不是普通的 shell 脚本，改名后将无法工作。</translation>
    </message>
    <message>
        <source>core.hooksPath names %1, which is not a folder.</source>
        <translation>core.hooksPath 指向的 %1 不是文件夹。</translation>
    </message>
    <message>
        <source>The hooks folder is outside this repository, and others may share it. The check runs only for this one.</source>
        <translation>钩子文件夹在此仓库之外，可能与其他仓库共用。检查仅对此仓库运行。</translation>
    </message>
    <message>
        <source>The pre-commit hook is in the work tree. Once it is committed, everyone who runs it needs “capsule”.</source>
        <translation>pre-commit 钩子位于工作区中。提交后，运行它的每个人都需要安装“capsule”。</translation>
    </message>
    <message>
        <source>The pre-commit hook serves all work trees of this repository.</source>
        <translation>pre-commit 钩子作用于此仓库的所有工作区。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (line %2: %3). Mend it first; nothing was changed.</source>
        <translation>%1 不是有效的 JSON（第 %2 行：%3）。请先修复；未做任何更改。</translation>
    </message>
    <message>
        <source>It is too large: the limit is 8 MiB.</source>
        <translation>文件过大：上限为 8 MiB。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>This folder is not in a git repository.</source>
        <translation>此文件夹不在 git 仓库中。</translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation>文件已不存在。</translation>
    </message>
    <message>
        <source>Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.</source>
        <translation>%2 第 %1 行已含有机密（%3）。请将其移除并轮换。</translation>
    </message>
    <message>
        <source>The rules are still in the capsule; migrating again adds none twice.</source>
        <translation>这些规则仍在胶囊中；再次迁移不会重复添加。</translation>
    </message>
    <message>
        <source>%1 has changed since the migration, and undoing it would overwrite that change.</source>
        <translation>%1 在迁移后已被更改，撤销迁移会覆盖该更改。</translation>
    </message>
    <message>
        <source>A rule cannot move into the file that it comes from.</source>
        <translation>规则不能移入它原本所在的文件。</translation>
    </message>
    <message>
        <source>%1 is outside the project. Pick it as the target to write there.</source>
        <translation>%1 在项目之外。如需写入，请将其选为目标。</translation>
    </message>
    <message>
        <source>%1 is generated, so a rule written there would be lost. Line %2 says: %3</source>
        <translation>%1 是自动生成的，写入其中的规则会丢失。第 %2 行写着：%3</translation>
    </message>
    <message>
        <source>May contradict %1, line %2: “%3”</source>
        <translation>可能与 %1 第 %2 行矛盾：“%3”</translation>
    </message>
    <message>
        <source>Close to %1, line %2: “%3”</source>
        <translation>与 %1 第 %2 行相近：“%3”</translation>
    </message>
    <message>
        <source>The item is empty.</source>
        <translation>条目为空。</translation>
    </message>
    <message>
        <source>%1 has no safe place: it is all inside a block that another tool manages, or one that is never closed.</source>
        <translation>%1 中没有可安全写入的位置：全部内容都在由其他工具管理或未闭合的块内。</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>使命</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Open loops</source>
        <translation>未闭环事项</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Convention deltas</source>
        <translation>约定变更</translation>
    </message>
    <message>
        <source>State facts</source>
        <translation>状态事实</translation>
    </message>
    <message>
        <source>Next actions</source>
        <translation>下一步行动</translation>
    </message>
    <message>
        <source>Standing rules</source>
        <translation>长期规则</translation>
    </message>
    <message>
        <source>Changes to the canon</source>
        <translation>准则更改</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Deferred work</source>
        <translation>暂缓的工作</translation>
    </message>
    <message>
        <source>Verified claims</source>
        <translation>已验证的结论</translation>
    </message>
    <message>
        <source>Turn counter</source>
        <translation>轮次计数器</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>已完成的工作</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>阻塞项</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>疑问</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>新发现</translation>
    </message>
    <message>
        <source>Working style</source>
        <translation>工作风格</translation>
    </message>
    <message>
        <source>Gotchas</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>Plain notes</source>
        <translation>普通备注</translation>
    </message>
    <message>
        <source>In one sentence, what is this project driving toward?</source>
        <translation>用一句话说明：此项目要达成什么目标？</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>What was settled?</source>
        <translation>确定了什么？</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>What is in flight?</source>
        <translation>正在进行什么？</translation>
    </message>
    <message>
        <source>What was put off?</source>
        <translation>暂缓了什么？</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>What was tried and ruled out?</source>
        <translation>尝试并排除了什么？</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A rule that should hold from now on</source>
        <translation>今后应遵守的规则</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>事实</translation>
    </message>
    <message>
        <source>A fact that cannot be found out in seconds</source>
        <translation>无法在几秒内查明的事实</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>行动</translation>
    </message>
    <message>
        <source>What to do, naming the file or command</source>
        <translation>要做什么（写明文件或命令）</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What was checked?</source>
        <translation>检查了什么？</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Write here</source>
        <translation>在此输入</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why not now?</source>
        <translation>为什么现在不做？</translation>
    </message>
    <message>
        <source>Why this, and not the alternative?</source>
        <translation>为什么选它而不选其他方案？</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>备选方案</translation>
    </message>
    <message>
        <source>What else was considered? (optional)</source>
        <translation>还考虑过什么？（可选）</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>What works already?</source>
        <translation>哪些已经可用？</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>还剩什么？</translation>
    </message>
    <message>
        <source>Where exactly does the work stop?</source>
        <translation>工作具体停在哪里？</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>The command, error or figure that shows it</source>
        <translation>可作证明的命令、错误或数据</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻于</translation>
    </message>
    <message>
        <source>What must happen first? (optional)</source>
        <translation>必须先完成什么？（可选）</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Authorization</source>
        <translation>授权</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>无标题章节</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>必须是 JSON 对象</translation>
    </message>
    <message>
        <source>this program knows only version 1</source>
        <translation>本程序仅支持版本 1</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1 第 %2 行：%3。</translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation>“%1”必须是对象</translation>
    </message>
    <message>
        <source>“%1” is not a known format; use one of %2</source>
        <translation>“%1”不是有效格式；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>“%1” is not a kind of section</source>
        <translation>“%1”不是有效的章节类型</translation>
    </message>
    <message>
        <source>“%1” is not a severity; use off, hint, warning or error</source>
        <translation>“%1”不是有效的严重级别；请使用 off、hint、warning 或 error</translation>
    </message>
    <message>
        <source>lines and columns must be whole numbers above 0</source>
        <translation>lines 和 columns 必须是大于 0 的整数</translation>
    </message>
    <message>
        <source>the canon must be a Markdown file inside the project</source>
        <translation>准则必须是项目内的 Markdown 文件</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>“%1”必须是列表</translation>
    </message>
    <message>
        <source>Mend it first; it was left as it is.</source>
        <translation>请先修复；该文件未被改动。</translation>
    </message>
    <message>
        <source>This heading has no words to remember it by.</source>
        <translation>此标题不含文字，无法记住。</translation>
    </message>
    <message>
        <source>This value has the exact shape of a credential, so it cannot be marked as harmless.</source>
        <translation>此值与凭据的格式完全一致，不能标记为无害。</translation>
    </message>
    <message>
        <source>Work as normal.</source>
        <translation>照常工作。</translation>
    </message>
    <message>
        <source>One more change, then hand off and stop.</source>
        <translation>再做一处更改，然后交接并停止。</translation>
    </message>
    <message>
        <source>Hard stop: hand off now, and fix nothing.</source>
        <translation>强制停止：立即交接，不要再修复任何问题。</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>File on disk</source>
        <translation>磁盘上的文件</translation>
    </message>
    <message>
        <source>Overwritten, never committed</source>
        <translation>已被覆盖，从未提交</translation>
    </message>
    <message>
        <source>Stopped. Older versions were not read.</source>
        <translation>已停止。未读取更早的版本。</translation>
    </message>
    <message>
        <source>The repository&apos;s history cannot be read: %1.</source>
        <translation>无法读取仓库历史：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the full hash of a commit.</source>
        <translation>“%1”不是完整的提交哈希值。</translation>
    </message>
    <message>
        <source>Git object %1 cannot be read: %2.</source>
        <translation>无法读取 Git 对象 %1：%2。</translation>
    </message>
    <message>
        <source>This partial clone has not downloaded git object %1.</source>
        <translation>此部分克隆尚未下载 git 对象 %1。</translation>
    </message>
    <message>
        <source>Git object %1 is missing from the repository.</source>
        <translation>仓库中缺少 Git 对象 %1。</translation>
    </message>
    <message>
        <source>Reading the history was cancelled.</source>
        <translation>已取消读取历史。</translation>
    </message>
    <message>
        <source>The repository&apos;s HEAD cannot be read: %1.</source>
        <translation>无法读取仓库的 HEAD：%1。</translation>
    </message>
    <message>
        <source>Git object %1 is not a file.</source>
        <translation>Git 对象 %1 不是文件。</translation>
    </message>
    <message>
        <source>This version of the file is larger than 8 MiB.</source>
        <translation>文件的此版本大于 8 MiB。</translation>
    </message>
    <message>
        <source>Git is not installed, or is not on the PATH.</source>
        <translation>Git 未安装或不在 PATH 中。</translation>
    </message>
    <message>
        <source>Git cannot be started: %1.</source>
        <translation>无法启动 Git：%1。</translation>
    </message>
    <message>
        <source>Git was stopped.</source>
        <translation>Git 已被终止。</translation>
    </message>
    <message>
        <source>Git crashed.</source>
        <translation>Git 已崩溃。</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git 运行失败：%1</translation>
    </message>
    <message>
        <source>The repository belongs to another user, and git&apos;s safe.directory setting does not list it.</source>
        <translation>仓库属于其他用户，且未列入 git 的 safe.directory 设置。</translation>
    </message>
    <message>
        <source>The repository uses SHA-256 hashes, which Capsule Editor cannot read.</source>
        <translation>仓库使用 SHA-256 哈希，Capsule Editor 无法读取。</translation>
    </message>
    <message>
        <source>The repository keeps its branches in the reftable format, which Capsule Editor cannot read.</source>
        <translation>仓库以 reftable 格式存储分支，Capsule Editor 无法读取。</translation>
    </message>
    <message>
        <source>The repository is damaged or in an unknown format: %1.</source>
        <translation>仓库已损坏或格式未知：%1。</translation>
    </message>
    <message>
        <source>The repository is bare, so it has no work tree.</source>
        <translation>这是裸仓库，没有工作区。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a git object.</source>
        <translation>“%1”不是 git 对象 ID。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this shallow clone.</source>
        <translation>此浅克隆中没有“%1”对应的提交。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this repository.</source>
        <translation>此仓库中没有“%1”对应的提交。</translation>
    </message>
    <message>
        <source>Git&apos;s index cannot be read; it may be sparse or split: %1.</source>
        <translation>无法读取 Git 索引；它可能是稀疏索引或拆分索引：%1。</translation>
    </message>
    <message>
        <source>The state of the work tree cannot be read: %1.</source>
        <translation>无法读取工作区状态：%1。</translation>
    </message>
    <message>
        <source>The folders of a commit are nested too deeply to be read.</source>
        <translation>某个提交中的文件夹嵌套过深，无法读取。</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since %1.</source>
        <translation>
            <numerusform>%1 之后有 %n 个提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Branch %1 is gone.</source>
        <translation>分支 %1 已不存在。</translation>
    </message>
    <message>
        <source>The anchor %1 is beyond the history of this shallow clone.</source>
        <translation>锚点 %1 超出了此浅克隆的历史范围。</translation>
    </message>
    <message>
        <source>The milestone %1 is not a tag in this repository.</source>
        <translation>里程碑 %1 不是此仓库中的标签。</translation>
    </message>
    <message numerus="yes">
        <source>It names no commit. %n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>文件未注明提交。上次提交后有 %n 个提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>It names no commit that it was written against.</source>
        <translation>文件未注明是基于哪个提交编写的。</translation>
    </message>
    <message>
        <source>This repository has no commit %1. Treat the file as a hypothesis.</source>
        <translation>此仓库中没有提交 %1。请将文件内容视为假设。</translation>
    </message>
    <message>
        <source>%1 is not in the history of HEAD: rebased, squashed or on another branch. Treat the file as a hypothesis.</source>
        <translation>%1 不在 HEAD 的历史中：可能已变基、已压缩或在其他分支上。请将文件内容视为假设。</translation>
    </message>
    <message>
        <source>No work has been committed since %1.</source>
        <translation>%1 之后没有提交新的工作。</translation>
    </message>
    <message>
        <source>Unverifiable</source>
        <translation>无法验证</translation>
    </message>
    <message>
        <source>Unanchored</source>
        <translation>未锚定</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>有矛盾</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>已偏离</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>The file is not in a git repository.</source>
        <translation>文件不在 git 仓库中。</translation>
    </message>
    <message>
        <source>This is a shallow clone, so older versions are missing. “git fetch --unshallow” brings them.</source>
        <translation>这是浅克隆，缺少更早的版本。可用“git fetch --unshallow”获取。</translation>
    </message>
    <message>
        <source>Rule is already in the canon</source>
        <translation>约定变更已写入准则</translation>
    </message>
    <message>
        <source>%1 has this rule on line %2, so it can go from here.</source>
        <translation>%1 第 %2 行已有此规则，可从这里移除。</translation>
    </message>
    <message>
        <source>Rule is waiting to be moved</source>
        <translation>约定变更逾期未迁移</translation>
    </message>
    <message>
        <source>This rule has stayed through two versions. Move it to the canon.</source>
        <translation>此规则已历经两个版本。请将其移入准则。</translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>A rule outside the deltas</source>
        <translation>规则不在约定变更中</translation>
    </message>
    <message>
        <source>This reads as a standing rule. Stage it as a delta, so that it reaches the canon.</source>
        <translation>这像是一条长期规则。请将其列为约定变更，以便迁入准则。</translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation>列为待迁移</translation>
    </message>
    <message>
        <source>Mission is more than a sentence</source>
        <translation>使命超过一句话</translation>
    </message>
    <message>
        <source>Say it in one sentence, and move the rest to the other sections.</source>
        <translation>请用一句话说明，其余内容移到其他章节。</translation>
    </message>
    <message>
        <source>Claim has no evidence</source>
        <translation>结论缺少证据</translation>
    </message>
    <message>
        <source>Name the command, result or artifact that shows it, or say “not verified”.</source>
        <translation>请写明可作证明的命令、结果或产物，或写上“not verified”。</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>标记为“not verified”</translation>
    </message>
    <message>
        <source>Decision has no reason</source>
        <translation>决策缺少理由</translation>
    </message>
    <message>
        <source>Add the reason, or this will be debated again.</source>
        <translation>请补充理由，否则还会再次争论。</translation>
    </message>
    <message>
        <source>Decision is long</source>
        <translation>决策过长</translation>
    </message>
    <message>
        <source>Keep it to three sentences: the choice, the alternatives, the reason.</source>
        <translation>请控制在三句话内：选择、备选方案、理由。</translation>
    </message>
    <message>
        <source>Deferred with no reason</source>
        <translation>暂缓但未说明理由</translation>
    </message>
    <message>
        <source>Say why it was put off, or it will be redone or dropped.</source>
        <translation>请说明暂缓的理由，否则它会被重做或放弃。</translation>
    </message>
    <message>
        <source>Open work does not say where it stands</source>
        <translation>未闭环事项缺少确切状态</translation>
    </message>
    <message>
        <source>Say what is done, what is not, and where the work stops.</source>
        <translation>请说明哪些已完成、哪些未完成，以及工作停在哪里。</translation>
    </message>
    <message>
        <source>Dead end has no evidence</source>
        <translation>死胡同缺少证据</translation>
    </message>
    <message>
        <source>Add what ruled it out, or it will be tried again.</source>
        <translation>请补充排除它的依据，否则它会被再次尝试。</translation>
    </message>
    <message>
        <source>First action is vague</source>
        <translation>首项行动不明确</translation>
    </message>
    <message>
        <source>Name the file, command or target to start with, or what blocks it.</source>
        <translation>请写明从哪个文件、命令或目标入手，或受阻于什么。</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more place(s).</source>
        <translation>
            <numerusform>另有 %n 处也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not scanned for secrets</source>
        <translation>未扫描机密</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>机密：%1</translation>
    </message>
    <message>
        <source>This looks like a secret (%1). Say who holds it, never what it is.</source>
        <translation>这看起来是机密（%1）。只写由谁保管，切勿写出内容。</translation>
    </message>
    <message>
        <source>This is a secret (%1). Say who holds it, never what it is.</source>
        <translation>这是机密（%1）。只写由谁保管，切勿写出内容。</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>脱敏</translation>
    </message>
    <message>
        <source>Redact and name the holder…</source>
        <translation>脱敏并注明保管方…</translation>
    </message>
    <message>
        <source>Not a secret</source>
        <translation>不是机密</translation>
    </message>
    <message>
        <source>It is already in commit %1, so it must be rotated.</source>
        <translation>它已存在于提交 %1 中，因此必须轮换。</translation>
    </message>
    <message>
        <source>Open MEMORY.md</source>
        <translation>打开 MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md is too long</source>
        <translation>MEMORY.md 过长</translation>
    </message>
    <message>
        <source>MEMORY.md is above 200 lines or 20 KB. Merge its facts, and drop those that no longer hold.</source>
        <translation>MEMORY.md 超过了 200 行或 20 KB。请合并其中的事实，并删除不再成立的内容。</translation>
    </message>
    <message>
        <source>Short-lived status in MEMORY.md</source>
        <translation>MEMORY.md 中有临时状态</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, holds branch or test status. That belongs in this file.</source>
        <translation>MEMORY.md 第 %1 行含有分支或测试状态。这类内容应写在本文件中。</translation>
    </message>
    <message>
        <source>MEMORY.md repeats a fact</source>
        <translation>MEMORY.md 中有重复的事实</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, repeats line %2. Keep one.</source>
        <translation>MEMORY.md 第 %1 行与第 %2 行重复。请只保留一条。</translation>
    </message>
    <message>
        <source>Also in MEMORY.md</source>
        <translation>与 MEMORY.md 重复</translation>
    </message>
    <message>
        <source>MEMORY.md says this on line %1. Keep it in one place.</source>
        <translation>MEMORY.md 第 %1 行已有此内容。请只保留一处。</translation>
    </message>
    <message>
        <source>No next step</source>
        <translation>没有下一步</translation>
    </message>
    <message>
        <source>Write the one action to take first.</source>
        <translation>请写出首先要做的一项行动。</translation>
    </message>
    <message>
        <source>More than one next step</source>
        <translation>下一步不止一项</translation>
    </message>
    <message>
        <source>Keep the one action to take first; the others are work for later.</source>
        <translation>只保留首先要做的一项行动；其余留待以后。</translation>
    </message>
    <message>
        <source>Move the others to “%1”</source>
        <translation>将其余项移到“%1”</translation>
    </message>
    <message>
        <source>Fill from git</source>
        <translation>从 git 填充</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>Add “%1”; “n/a” or “not verified” will do.</source>
        <translation>请添加“%1”；填“n/a”或“not verified”也可以。</translation>
    </message>
    <message>
        <source>%1 is not usable</source>
        <translation>%1 的值不可用</translation>
    </message>
    <message>
        <source>Write the date and time with its zone, as in 2026-01-31T14:00:00+01:00.</source>
        <translation>请写出带时区的日期和时间，例如 2026-01-31T14:00:00+01:00。</translation>
    </message>
    <message>
        <source>Give “%1” a real value; “n/a” or “not verified” will do.</source>
        <translation>请为“%1”填写实际的值；填“n/a”或“not verified”也可以。</translation>
    </message>
    <message>
        <source>The tree is not clean</source>
        <translation>工作区不干净</translation>
    </message>
    <message numerus="yes">
        <source>The tree has uncommitted changes in %n file(s), such as %1. Say so here.</source>
        <translation>
            <numerusform>工作区中有 %n 个文件含未提交的更改，例如 %1。请在此说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>Permission was carried over</source>
        <translation>沿用了之前的授权</translation>
    </message>
    <message>
        <source>A permission holds for one session. Have it granted again, or remove it.</source>
        <translation>授权仅在一次会话中有效。请重新获取授权，或将其移除。</translation>
    </message>
    <message>
        <source>Permission has no grantor</source>
        <translation>授权缺少授权人</translation>
    </message>
    <message>
        <source>Say who granted this: “granted by …”.</source>
        <translation>请注明由谁授权：“granted by …”。</translation>
    </message>
    <message>
        <source>Canon change is not noted</source>
        <translation>准则更改未记录</translation>
    </message>
    <message>
        <source>The canon changed since the version before. Say what changed, and why.</source>
        <translation>准则自上一版本以来有更改。请说明改了什么及其原因。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Counter cannot be read</source>
        <translation>无法读取计数器</translation>
    </message>
    <message>
        <source>Write “turns_on_file: N” on a line of its own, with no bullet or backticks.</source>
        <translation>请将“turns_on_file: N”单独写成一行，不加列表符号或反引号。</translation>
    </message>
    <message>
        <source>Write it plainly</source>
        <translation>改为纯文本</translation>
    </message>
    <message>
        <source>Counter is at %1</source>
        <translation>计数器已到 %1</translation>
    </message>
    <message>
        <source>Start next file</source>
        <translation>开始下一个文件</translation>
    </message>
    <message>
        <source>First instruction is missing</source>
        <translation>缺少首条指令</translation>
    </message>
    <message>
        <source>Start the instructions with skill_view(&quot;session-handoff&quot;), or the chain breaks.</source>
        <translation>指令须以 skill_view(&quot;session-handoff&quot;) 开头，否则任务链会中断。</translation>
    </message>
    <message>
        <source>Counter&apos;s rules are missing</source>
        <translation>缺少计数器规则</translation>
    </message>
    <message>
        <source>State what counts 0 to 3 mean here, for a session that has not loaded the skill.</source>
        <translation>请在此说明计数 0 到 3 的含义，供未加载该技能的会话参考。</translation>
    </message>
    <message>
        <source>Anchor to HEAD</source>
        <translation>锚定到 HEAD</translation>
    </message>
    <message>
        <source>A date is not an anchor</source>
        <translation>日期不能作为锚点</translation>
    </message>
    <message>
        <source>No anchor</source>
        <translation>没有锚点</translation>
    </message>
    <message>
        <source>Name the commit that this was written against: “Current as of commit …”.</source>
        <translation>请注明本文件基于哪个提交编写：“Current as of commit …”。</translation>
    </message>
    <message>
        <source>Anchor is contradicted</source>
        <translation>锚点与仓库矛盾</translation>
    </message>
    <message>
        <source>Check each item, then anchor it again.</source>
        <translation>请逐项核对，然后重新锚定。</translation>
    </message>
    <message numerus="yes">
        <source>Anchor is %n commit(s) behind</source>
        <translation>
            <numerusform>锚点落后 %n 个提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The anchor is %n commit(s) behind. Bring the file up to date, then anchor it again.</source>
        <translation>
            <numerusform>锚点落后 %n 个提交。请更新文件，然后重新锚定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>改为“%1”</translation>
    </message>
    <message>
        <source>Branch is gone</source>
        <translation>分支已不存在</translation>
    </message>
    <message>
        <source>There is no branch %1, here or on a remote. Say where that work is now.</source>
        <translation>本地和远程都没有分支 %1。请说明这部分工作现在何处。</translation>
    </message>
    <message>
        <source>Another branch is checked out</source>
        <translation>检出的是其他分支</translation>
    </message>
    <message>
        <source>The file is about %1, but %2 is checked out. Switch, or update the file.</source>
        <translation>文件描述的是 %1，但当前检出的是 %2。请切换分支或更新文件。</translation>
    </message>
    <message>
        <source>File is gone</source>
        <translation>文件已不存在</translation>
    </message>
    <message>
        <source>File has moved</source>
        <translation>文件已移动</translation>
    </message>
    <message>
        <source>More than one capsule</source>
        <translation>胶囊不止一个</translation>
    </message>
    <message>
        <source>The project also has %1. Keep one, or agents may read the other.</source>
        <translation>项目中还有 %1。请只保留一个，否则智能体可能读错。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation>未纳入 git</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will not have it.</source>
        <translation>请提交此文件，否则其他机器和智能体无法获得它。</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>被 git 忽略</translation>
    </message>
    <message>
        <source>Take this file out of .gitignore and commit it, or it has no history.</source>
        <translation>请将此文件从 .gitignore 中移除并提交，否则它不会有历史记录。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Merge markers are left in</source>
        <translation>残留合并冲突标记</translation>
    </message>
    <message>
        <source>Keep the side that is true now, and delete the marker lines.</source>
        <translation>请保留符合现状的一方，并删除标记行。</translation>
    </message>
    <message>
        <source>Project settings have a fault</source>
        <translation>项目设置有误</translation>
    </message>
    <message>
        <source>Open .capsule.json</source>
        <translation>打开 .capsule.json</translation>
    </message>
    <message>
        <source>The defaults apply until it is mended.</source>
        <translation>修复之前将使用默认设置。</translation>
    </message>
    <message>
        <source>.capsule.json sets a severity for “%1”, which is not a rule.</source>
        <translation>.capsule.json 为“%1”设置了严重级别，但没有这条规则。</translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation>个人信息：%1</translation>
    </message>
    <message>
        <source>This is a personal detail (%1), and the file is shared. Leave it out, or name a role.</source>
        <translation>这是个人信息（%1），而此文件是共享的。请删除，或改写为角色名称。</translation>
    </message>
    <message>
        <source>Add a “%1” section; “None.” will do if there is nothing to say.</source>
        <translation>请添加“%1”章节；若无内容，写“None.”即可。</translation>
    </message>
    <message>
        <source>Add the section</source>
        <translation>添加章节</translation>
    </message>
    <message>
        <source>%1 is there twice</source>
        <translation>%1 出现了两次</translation>
    </message>
    <message>
        <source>Keep one “%1” section, with all its items.</source>
        <translation>请只保留一个“%1”章节，并将所有条目放入其中。</translation>
    </message>
    <message>
        <source>Merge into the first</source>
        <translation>合并到第一个</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>Fill this in; an agent starts from it.</source>
        <translation>请填写此处；智能体将从这里开始。</translation>
    </message>
    <message>
        <source>Fill this in, or write “None.” to show that it was considered.</source>
        <translation>请填写此处，或写上“None.”表示已考虑过。</translation>
    </message>
    <message>
        <source>Write “None.”</source>
        <translation>写入“None.”</translation>
    </message>
    <message>
        <source>Template text is left in</source>
        <translation>残留模板文本</translation>
    </message>
    <message>
        <source>Replace the template text with the real thing.</source>
        <translation>请将模板文本替换为实际内容。</translation>
    </message>
    <message>
        <source>The file takes %1 lines, and the limit is %2.</source>
        <translation>文件占 %1 行，上限为 %2 行。</translation>
    </message>
    <message>
        <source>The file takes %1 bytes, and the limit is %2.</source>
        <translation>文件占 %1 字节，上限为 %2 字节。</translation>
    </message>
    <message>
        <source>Longer than one screen</source>
        <translation>超过一屏</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>过长</translation>
    </message>
    <message>
        <source>Migrate rules, delete history, and cut the rest.</source>
        <translation>请迁移规则、删除历史内容，并精简其余部分。</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>精简…</translation>
    </message>
    <message>
        <source>Old entries pile up</source>
        <translation>旧记录堆积</translation>
    </message>
    <message numerus="yes">
        <source>The file keeps %n older dated block(s). Overwrite it instead; git holds the history.</source>
        <translation>
            <numerusform>文件保留了 %n 个带日期的旧块。请直接覆盖文件；历史由 git 保存。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>只保留最新的</translation>
    </message>
    <message>
        <source>More than one anchor</source>
        <translation>锚点不止一个</translation>
    </message>
    <message>
        <source>Keep one anchor: the commit that the file is true of now.</source>
        <translation>请只保留一个锚点：与文件当前内容相符的提交。</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Points to what no agent can open</source>
        <translation>引用了智能体无法打开的内容</translation>
    </message>
    <message>
        <source>The next agent cannot see that. Write the point here, or name a file.</source>
        <translation>下一个智能体看不到该内容。请在此写出要点，或指明文件。</translation>
    </message>
    <message>
        <source>Status says nothing</source>
        <translation>状态描述空泛</translation>
    </message>
    <message>
        <source>Name what was run, what passes and what fails.</source>
        <translation>请写明运行了什么、哪些通过、哪些失败。</translation>
    </message>
    <message>
        <source>History, not state</source>
        <translation>写的是历史而非状态</translation>
    </message>
    <message>
        <source>Write what is true now; git holds what happened.</source>
        <translation>请写出现状；经过由 git 记录。</translation>
    </message>
    <message>
        <source>An apology</source>
        <translation>含有道歉</translation>
    </message>
    <message>
        <source>Write the rule that prevents it, and leave the regret out.</source>
        <translation>请写出避免再犯的规则，无需道歉。</translation>
    </message>
    <message>
        <source>Pasted output</source>
        <translation>粘贴的输出</translation>
    </message>
    <message>
        <source>Keep the one line that matters, and the command that gives the rest.</source>
        <translation>只保留关键的一行，以及能得到其余输出的命令。</translation>
    </message>
    <message>
        <source>The text could not be checked for secrets: a pattern gave up on it.</source>
        <translation>无法检查文本中的机密：某个模式未能完成匹配。</translation>
    </message>
    <message>
        <source>token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>OAuth token</source>
        <translation>OAuth 令牌</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>admin key</source>
        <translation>管理员密钥</translation>
    </message>
    <message>
        <source>access key</source>
        <translation>访问密钥</translation>
    </message>
    <message>
        <source>private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>webhook URL</source>
        <translation>webhook URL</translation>
    </message>
    <message>
        <source>JSON Web Token</source>
        <translation>JSON Web Token</translation>
    </message>
    <message>
        <source>password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>passphrase</source>
        <translation>密码短语</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a vendor and its credential: GitHub token</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation>电子邮件地址</translation>
    </message>
    <message>
        <source>phone number</source>
        <translation>电话号码</translation>
    </message>
    <message>
        <source>card number</source>
        <translation>银行卡号</translation>
    </message>
    <message>
        <source>home folder</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation>%1，由 %2 保管</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation>这是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret (%3).</source>
        <translation>%2 第 %1 行含有机密（%3）。</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n more.</source>
        <translation>
            <numerusform>文件中另有 %n 处。</numerusform>
        </translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在文件夹不存在</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>无法创建所在文件夹</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read.</source>
        <translation>%1 在读取后已在磁盘上被更改。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>it would pass the limit of 8 MiB</source>
        <translation>将超过 8 MiB 的上限</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>Windows-1252 cannot hold “%1”.</source>
        <translation>Windows-1252 无法表示“%1”。</translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>这是二进制文件，不是文本。</translation>
    </message>
    <message>
        <source>mixed endings</source>
        <translation>混合换行符</translation>
    </message>
    <message>
        <source>Another commit was made in the meantime. Look at the changes again.</source>
        <translation>其间产生了新的提交。请重新查看更改。</translation>
    </message>
    <message>
        <source>%1 was changed in the meantime. Look at the changes again.</source>
        <translation>%1 在此期间被更改。请重新查看更改。</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>A “git %1” is in progress. Finish or abort it first.</source>
        <translation>“git %1”正在进行。请先完成或中止。</translation>
    </message>
    <message>
        <source>%1 holds a secret on line %2 (%3).</source>
        <translation>%1 第 %2 行含有机密（%3）。</translation>
    </message>
    <message>
        <source>Git does not know who you are. Set user.name and user.email.</source>
        <translation>Git 不知道你的身份。请设置 user.name 和 user.email。</translation>
    </message>
    <message>
        <source>A git hook rejected the commit.</source>
        <translation>git 钩子拒绝了此次提交。</translation>
    </message>
    <message>
        <source>Git refused the commit.</source>
        <translation>Git 拒绝了此次提交。</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>新增 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>更改 %n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>移除 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is a link that leads out of the repository.</source>
        <translation>此文件是指向仓库之外的链接。</translation>
    </message>
    <message>
        <source>Git is told to ignore %1.</source>
        <translation>Git 已设为忽略 %1。</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Move rules from %1 to %2</source>
        <translation>将规则从 %1 移到 %2</translation>
    </message>
    <message>
        <source>Anchor %1 to %2</source>
        <translation>将 %1 锚定到 %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>The file&apos;s name has no number. Save it as TASK-handoff-1.md first.</source>
        <translation>文件名中没有编号。请先另存为 TASK-handoff-1.md。</translation>
    </message>
    <message>
        <source>There is no capsule in %1.</source>
        <translation>%1 中没有胶囊。</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the index.</source>
        <translation>磁盘和索引中都没有文件 %1。</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>已更新</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>clean</source>
        <translation>干净</translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation>
            <numerusform>%n 个文件有更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Durable memory</source>
        <translation>持久记忆</translation>
    </message>
    <message>
        <source>Decision records</source>
        <translation>决策记录</translation>
    </message>
    <message>
        <source>Git snapshot</source>
        <translation>Git 快照</translation>
    </message>
    <message>
        <source>Open PRs</source>
        <translation>未关闭的 PR</translation>
    </message>
    <message>
        <source>Resume anchor</source>
        <translation>续接锚点</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>worktree</source>
        <translation>工作区</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一步行动</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>上次提交后有 %n 个提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>New capsule…</source>
        <translation>新建胶囊…</translation>
    </message>
    <message>
        <source>See at a glance which capsules can be trusted</source>
        <translation>哪些胶囊可信，一目了然</translation>
    </message>
    <message>
        <source>A capsule is the short Markdown file that carries a project&apos;s state from one agent to the next. Add the folder that holds your repositories, and each one is listed here.</source>
        <translation>胶囊是一份简短的 Markdown 文件，用于把项目状态从一个智能体交接给下一个。添加存放仓库的文件夹后，各个胶囊都会列在这里。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n 个文件夹</numerusform>
        </translation>
    </message>
    <message>
        <source>Verified %1 of %2.</source>
        <translation>已验证 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Looking for capsules…</source>
        <translation>正在查找胶囊…</translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s) found.</source>
        <translation>
            <numerusform>找到 %n 个胶囊。</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is gone.</source>
        <translation>文件夹 %1 已不存在。</translation>
    </message>
    <message>
        <source>Search the folders again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>从看板移除 %1</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 (%2)</source>
        <translation>%1 有未保存的编辑（%2）</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n 分钟前</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n 行未更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>关闭此通知</translation>
    </message>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) ago</source>
        <translation>
            <numerusform>%n 周前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) ago</source>
        <translation>
            <numerusform>%n 个月前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) ago</source>
        <translation>
            <numerusform>%n 年前</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%1 (new file)</source>
        <translation>%1（新文件）</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Only the files below are saved and committed. Other staged work stays staged.</source>
        <translation>仅保存并提交以下文件。其他已暂存的内容保持暂存。</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>What git printed</source>
        <translation>git 的输出</translation>
    </message>
    <message>
        <source>&amp;Anchor it to HEAD (%1)</source>
        <translation>锚定到 HEAD（%1）(&amp;A)</translation>
    </message>
    <message>
        <source>Include %1, which rules were migrated to</source>
        <translation>包含 %1（有规则迁入）</translation>
    </message>
    <message>
        <source>Include %1, which has other changes</source>
        <translation>包含 %1（有其他更改）</translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation>与上次提交没有差异。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Git and its hooks are running…</source>
        <translation>Git 及其钩子正在运行…</translation>
    </message>
    <message>
        <source>Not committed: %1</source>
        <translation>未提交：%1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Convert to capsule</source>
        <translation>转换为胶囊</translation>
    </message>
    <message>
        <source>Say where each section goes. Nothing is dropped unless you choose that, and Undo brings the old text back.</source>
        <translation>请指定各章节的去向。除非你选择丢弃，否则不会丢弃任何内容；撤销可还原原文。</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>Drop these</source>
        <translation>丢弃这些章节</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation>
            <numerusform>%1（%n 个条目）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) with no place yet will be kept at the end.</source>
        <translation>
            <numerusform>尚未指定去向的 %n 个章节将保留在末尾。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up guards</source>
        <translation>设置防护</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Ask the agent for an update when work has moved on</source>
        <translation>工作有新进展时要求智能体更新(&amp;A)</translation>
    </message>
    <message>
        <source>Stop a commit for any &amp;error, not only a secret</source>
        <translation>出现任何错误都阻止提交，不限于机密(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove the guards</source>
        <translation>移除防护(&amp;R)</translation>
    </message>
    <message>
        <source>The guards are set up like this already.</source>
        <translation>防护已经是这样设置的。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Who holds this value, or where is it kept? The next agent will know whom to ask.</source>
        <translation>此值由谁保管，或存放在哪里？这样下一个智能体就知道该问谁。</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>保管方</translation>
    </message>
    <message>
        <source>the operator</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Both changed the same item</source>
        <translation>双方更改了同一条目</translation>
    </message>
    <message>
        <source>All other changes, yours and theirs, are kept. Nothing is written until you save.</source>
        <translation>双方的其他更改都会保留。保存之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>Theirs, on disk</source>
        <translation>对方（磁盘上）</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>New capsule</source>
        <translation>新建胶囊</translation>
    </message>
    <message>
        <source>It is anchored to the project&apos;s present commit, and written when you first save.</source>
        <translation>胶囊将锚定到项目的当前提交，并在首次保存时写入。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>文件名(&amp;N)</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>文件夹不存在。</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>请输入文件名。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>A new language or font opens the window again, with its tabs.</source>
        <translation>更改语言或字体后，窗口及其标签页将重新打开。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>字体(&amp;F)</translation>
    </message>
    <message>
        <source>Font for &amp;source</source>
        <translation>源码字体(&amp;S)</translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation>字号(&amp;Z)</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>一屏大小</translation>
    </message>
    <message>
        <source>Each project has its own size. Open one of its files to change it.</source>
        <translation>每个项目有各自的大小。打开项目中的文件后即可更改。</translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation>行数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>In the form</source>
        <translation>在表单中</translation>
    </message>
    <message>
        <source>Start a line within the item</source>
        <translation>在条目内换行</translation>
    </message>
    <message>
        <source>Move the item up</source>
        <translation>上移条目</translation>
    </message>
    <message>
        <source>Move the item down</source>
        <translation>下移条目</translation>
    </message>
    <message>
        <source>Open the item&apos;s menu</source>
        <translation>打开条目菜单</translation>
    </message>
    <message>
        <source>In Migrate and Commit</source>
        <translation>在“迁移”和“提交”中</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Tab reaches every control, and Space presses it.</source>
        <translation>按 Tab 可移到任意控件，按空格键可触发。</translation>
    </message>
    <message>
        <source>Trim the file</source>
        <translation>精简文件</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>This section is missing.</source>
        <translation>缺少此章节。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;ick</source>
        <translation>勾选(&amp;I)</translation>
    </message>
    <message>
        <source>Move &amp;up	Alt+Up</source>
        <translation>上移(&amp;U)	Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;down	Alt+Down</source>
        <translation>下移(&amp;D)	Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>移到(&amp;M)</translation>
    </message>
    <message>
        <source>Mar&amp;k as</source>
        <translation>标记为(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Send to the canon…</source>
        <translation>发送到准则(&amp;S)…</translation>
    </message>
    <message>
        <source>Show the &amp;version that added it</source>
        <translation>显示添加此条目的版本(&amp;V)</translation>
    </message>
    <message>
        <source>De&amp;lete the item</source>
        <translation>删除条目(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation>添加条目(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Renumber the list</source>
        <translation>重新编号(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill from git</source>
        <translation>从 git 填充(&amp;F)</translation>
    </message>
    <message>
        <source>This &amp;heading means</source>
        <translation>此标题表示(&amp;H)</translation>
    </message>
    <message>
        <source>+ Add a section</source>
        <translation>+ 添加章节</translation>
    </message>
    <message>
        <source>%1 versions old</source>
        <translation>已历经 %1 个版本</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>unchanged for %1 versions</source>
        <translation>%1 个版本未更改</translation>
    </message>
    <message>
        <source>since %1 or before</source>
        <translation>始于 %1 或更早</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>始于 %1</translation>
    </message>
    <message>
        <source>Item menu</source>
        <translation>条目菜单</translation>
    </message>
    <message>
        <source>Click for the item&apos;s menu, or drag to move it</source>
        <translation>点击打开条目菜单，拖动可移动条目</translation>
    </message>
    <message>
        <source>Here since “%1”, %2. Click to see that version.</source>
        <translation>始于“%1”（%2）。点击查看该版本。</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ 添加</translation>
    </message>
    <message>
        <source>Section menu</source>
        <translation>章节菜单</translation>
    </message>
    <message>
        <source>older entry</source>
        <translation>旧记录</translation>
    </message>
    <message>
        <source>Turns spent on this file</source>
        <translation>此文件的轮次</translation>
    </message>
    <message>
        <source>Status, not part of the file</source>
        <translation>状态（不属于文件内容）</translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation>复制为表格</translation>
    </message>
    <message>
        <source>Changes by item</source>
        <translation>各条目的更改</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 项）</translation>
    </message>
    <message>
        <source>The mission changed</source>
        <translation>使命已更改</translation>
    </message>
    <message>
        <source>Restore the section</source>
        <translation>还原章节</translation>
    </message>
    <message>
        <source>Put this section in the editor as it was in the older version</source>
        <translation>在编辑器中将此章节还原为旧版本的内容</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Now the first action</source>
        <translation>现为首项行动</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>移自 %1</translation>
    </message>
    <message>
        <source>A lost dead end gets tried again</source>
        <translation>丢失的死胡同会被再次尝试</translation>
    </message>
    <message>
        <source>A lost decision gets debated again</source>
        <translation>丢失的决策会被再次争论</translation>
    </message>
    <message>
        <source>Lost: not in the canon</source>
        <translation>已丢失：不在准则中</translation>
    </message>
    <message>
        <source>Moved to %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>两者相同。</translation>
    </message>
    <message>
        <source>No item changed: only order, layout or headings did.</source>
        <translation>条目没有更改：仅顺序、排版或标题有变化。</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) unchanged</source>
        <translation>
            <numerusform>%n 个章节未更改</numerusform>
        </translation>
    </message>
    <message>
        <source>By item</source>
        <translation>按条目</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>还原此版本</translation>
    </message>
    <message>
        <source>The editor now holds the text of %1.</source>
        <translation>编辑器中现在是 %1 的文本。</translation>
    </message>
    <message>
        <source>“%1” is back in the editor.</source>
        <translation>“%1”已还原到编辑器中。</translation>
    </message>
    <message>
        <source>“%1” is back in the editor as it was.</source>
        <translation>“%1”已按原样还原到编辑器中。</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>the version before</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>the present text</source>
        <translation>当前文本</translation>
    </message>
    <message>
        <source>↑ Previous change</source>
        <translation>↑ 上一处更改</translation>
    </message>
    <message>
        <source>↓ Next change</source>
        <translation>↓ 下一处更改</translation>
    </message>
    <message>
        <source>%1, compared with</source>
        <translation>%1，对比</translation>
    </message>
    <message>
        <source>The editor already holds that.</source>
        <translation>编辑器中已有该内容。</translation>
    </message>
    <message>
        <source>Size of each version</source>
        <translation>各版本的大小</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Size by section, oldest first</source>
        <translation>各章节的大小，从旧到新</translation>
    </message>
    <message>
        <source>Search every version…</source>
        <translation>搜索所有版本…</translation>
    </message>
    <message>
        <source>Search every version</source>
        <translation>搜索所有版本</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>Reading the history: %1 so far…</source>
        <translation>正在读取历史：已读取 %1 个版本…</translation>
    </message>
    <message>
        <source>came in %1, went in %2</source>
        <translation>于 %1 加入，于 %2 移除</translation>
    </message>
    <message>
        <source>came in %1, still there</source>
        <translation>于 %1 加入，至今仍在</translation>
    </message>
    <message>
        <source>Came: %1</source>
        <translation>加入：%1</translation>
    </message>
    <message>
        <source>Went: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>No version holds that.</source>
        <translation>没有版本包含该内容。</translation>
    </message>
    <message>
        <source>More rules follow once these have moved.</source>
        <translation>这些规则迁移后，将显示其余规则。</translation>
    </message>
    <message numerus="yes">
        <source>Save and migrate %n rule(s)</source>
        <translation>
            <numerusform>保存并迁移 %n 条规则</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Migrate %n rule(s)</source>
        <translation>
            <numerusform>迁移 %n 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo the migration.</source>
        <translation>迁移可以撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) will stay until you choose.</source>
        <translation>
            <numerusform>%n 条规则将保留，等待你选择。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>不会写入任何内容。</translation>
    </message>
    <message>
        <source>Click to open %1</source>
        <translation>点击打开 %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>under</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Under the heading</source>
        <translation>所在标题</translation>
    </message>
    <message>
        <source>Migrate this rule</source>
        <translation>迁移此规则</translation>
    </message>
    <message>
        <source>Wording in the canon</source>
        <translation>在准则中的措辞</translation>
    </message>
    <message>
        <source>Replace that rule</source>
        <translation>替换原规则</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两条都保留</translation>
    </message>
    <message>
        <source>Drop this one</source>
        <translation>丢弃这一条</translation>
    </message>
    <message>
        <source>New rule file</source>
        <translation>新建规则文件</translation>
    </message>
    <message>
        <source>&amp;Name in .claude/rules/</source>
        <translation>.claude/rules/ 中的文件名(&amp;N)</translation>
    </message>
    <message>
        <source>Only for these &amp;paths</source>
        <translation>仅用于这些路径(&amp;P)</translation>
    </message>
    <message>
        <source>Separate patterns with spaces. With none, the file is always loaded.</source>
        <translation>多个模式用空格分隔。留空则始终加载此文件。</translation>
    </message>
    <message>
        <source>A decision record</source>
        <translation>决策记录</translation>
    </message>
    <message>
        <source>New rule file…</source>
        <translation>新建规则文件…</translation>
    </message>
    <message>
        <source>%1 has this on line %2, so it is only cleared from the capsule.</source>
        <translation>%1 第 %2 行已有此规则，因此只会将其从胶囊中清除。</translation>
    </message>
    <message>
        <source>Close to %1, line %2:</source>
        <translation>与 %1 第 %2 行相近：</translation>
    </message>
    <message>
        <source>May contradict %1, line %2:</source>
        <translation>可能与 %1 第 %2 行矛盾：</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <translation>没有需要修复的问题。</translation>
    </message>
    <message>
        <source>%1 (not checkable)</source>
        <translation>%1（无法检查）</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>Format: %1, pinned</source>
        <translation>格式：%1（已固定）</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Canon</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>no git</source>
        <translation>无 git</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>untracked</source>
        <translation>未跟踪</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>One screen ends here</source>
        <translation>一屏到此为止</translation>
    </message>
    <message>
        <source>The size limit is here</source>
        <translation>此处为大小上限</translation>
    </message>
    <message>
        <source>Right-click for the fix.</source>
        <translation>右键点击可修复。</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 处</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation>执行这些更改？[y/N]</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>无需更改。</translation>
    </message>
    <message>
        <source>Nothing was changed. With --yes, the question is not asked.</source>
        <translation>未做任何更改。使用 --yes 可跳过询问。</translation>
    </message>
    <message>
        <source>The guards are removed.</source>
        <translation>防护已移除。</translation>
    </message>
    <message>
        <source>The guards are set up.</source>
        <translation>防护已设置。</translation>
    </message>
    <message>
        <source>Ask the agent, once, to update a capsule that its commits have moved past.</source>
        <translation>胶囊落后于智能体的提交时，要求它更新胶囊（仅一次）。</translation>
    </message>
    <message>
        <source>Print the text that an agent should start from.</source>
        <translation>输出供智能体开始工作的文本。</translation>
    </message>
    <message>
        <source>For an agent that takes over from one that was cut off.</source>
        <translation>用于接手中断会话的智能体。</translation>
    </message>
    <message>
        <source>Print only the one-line pointer for /compact.</source>
        <translation>仅输出供 /compact 使用的单行指引。</translation>
    </message>
    <message>
        <source>Stop a commit for any error in a capsule, not only for secrets.</source>
        <translation>胶囊中出现任何错误都阻止提交，不限于机密。</translation>
    </message>
    <message>
        <source>Take the guards out again.</source>
        <translation>移除防护。</translation>
    </message>
    <message>
        <source>Print what would be written, and write nothing.</source>
        <translation>输出将要写入的内容，但不实际写入。</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>不事先询问。</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret that is committed already (%3). Rotate it, and take it out.</source>
        <translation>%2 第 %1 行含有已提交的机密（%3）。请将其轮换并移除。</translation>
    </message>
    <message>
        <source>--changed finds its files itself, and takes none.</source>
        <translation>--changed 会自行查找文件，不接受文件参数。</translation>
    </message>
    <message>
        <source>Print the verdict and the findings.</source>
        <translation>输出判定和检查结果。</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>有警告时也视为失败。</translation>
    </message>
    <message>
        <source>Check what is staged in git, not what is on disk.</source>
        <translation>检查 git 中已暂存的内容，而非磁盘上的内容。</translation>
    </message>
    <message>
        <source>Check only the capsules and canon files that the next commit changes.</source>
        <translation>仅检查下次提交会更改的胶囊和准则文件。</translation>
    </message>
    <message>
        <source>Report, and fail for, nothing but secrets.</source>
        <translation>仅报告机密，也仅因机密而失败。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>“%1” is not a known format. Use one of: %2.</source>
        <translation>“%1”不是有效格式。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the history.</source>
        <translation>磁盘和历史中都没有文件 %1。</translation>
    </message>
    <message>
        <source>--limit takes a whole number above 0, not “%1”.</source>
        <translation>--limit 的值须为大于 0 的整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>lost: not in the canon</source>
        <translation>已丢失：不在准则中</translation>
    </message>
    <message>
        <source>landed in %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>now the first action</source>
        <translation>现为首项行动</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>移自 %1</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>No item changed.</source>
        <translation>条目没有更改。</translation>
    </message>
    <message>
        <source>List the committed versions, newest first.</source>
        <translation>从新到旧列出已提交的版本。</translation>
    </message>
    <message>
        <source>List at most N versions.</source>
        <translation>最多列出 N 个版本。</translation>
    </message>
    <message>
        <source>Print the changes by item.</source>
        <translation>按条目输出更改。</translation>
    </message>
    <message>
        <source>The newer side. Default: the file on disk.</source>
        <translation>较新的一方。默认为磁盘上的文件。</translation>
    </message>
    <message>
        <source>Usage: capsule COMMAND [FILE] [OPTIONS]</source>
        <translation>用法：capsule COMMAND [FILE] [OPTIONS]</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>FILE defaults to the capsule found from the current folder. “capsule COMMAND --help” lists the options.</source>
        <translation>FILE 默认为从当前文件夹找到的胶囊。“capsule COMMAND --help”可列出选项。</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 errors found, or the change was refused; 2 could not do it.</source>
        <translation>退出状态：0 完成；1 发现错误或更改被拒绝；2 无法执行。</translation>
    </message>
    <message>
        <source>“capsule --version” prints the version.</source>
        <translation>“capsule --version”可输出版本号。</translation>
    </message>
    <message>
        <source>Usage: capsule %1 [OPTIONS]</source>
        <translation>用法：capsule %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>Name a command. “capsule --help” lists them.</source>
        <translation>请指定命令。“capsule --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>“%1” is not a command. “capsule --help” lists them.</source>
        <translation>“%1”不是有效命令。“capsule --help”可列出所有命令。</translation>
    </message>
    <message>
        <source>“capsule %1” takes no file.</source>
        <translation>“capsule %1”不接受文件参数。</translation>
    </message>
    <message>
        <source>“capsule %1” takes one file.</source>
        <translation>“capsule %1”只接受一个文件。</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>移到 %1</translation>
    </message>
    <message>
        <source>to %1, under “%2”</source>
        <translation>移到 %1 的“%2”下</translation>
    </message>
    <message>
        <source>cleared: %1 has it on line %2</source>
        <translation>已清除：%1 第 %2 行已有此规则</translation>
    </message>
    <message>
        <source>stays staged. %1</source>
        <translation>仍待迁移。%1</translation>
    </message>
    <message>
        <source>No convention delta is staged.</source>
        <translation>没有待迁移的约定变更。</translation>
    </message>
    <message numerus="yes">
        <source>Left in the capsule: %n rule(s). The editor&apos;s Migrate view offers the choices.</source>
        <translation>
            <numerusform>胶囊中还剩 %n 条规则。可在编辑器的“迁移”视图中选择处理方式。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to move them to.</source>
        <translation>要移入的文件。</translation>
    </message>
    <message>
        <source>The heading to put them under.</source>
        <translation>要放在哪个标题下。</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message>
        <source>Write a new capsule, anchored to HEAD. Never overwrites.</source>
        <translation>新建锚定到 HEAD 的胶囊。绝不覆盖已有文件。</translation>
    </message>
    <message>
        <source>Anchor: %1</source>
        <translation>锚点：%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Print the outline, as the form sees it.</source>
        <translation>输出表单所识别的大纲。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message numerus="yes">
        <source>The brief, %n character(s) long, is ready to paste to an agent.</source>
        <translation>
            <numerusform>简报共 %n 个字符，可直接粘贴给智能体。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guards removed</source>
        <translation>防护已移除</translation>
    </message>
    <message>
        <source>Other hooks and settings were left as they are.</source>
        <translation>其他钩子和设置保持不变。</translation>
    </message>
    <message>
        <source>Guards set up</source>
        <translation>防护已设置</translation>
    </message>
    <message>
        <source>Add a folder to the board</source>
        <translation>将文件夹添加到看板</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Copy &amp;brief</source>
        <translation>复制简报(&amp;B)</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>未能打开</translation>
    </message>
    <message>
        <source>Set up g&amp;uards…</source>
        <translation>设置防护(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Take off the board</source>
        <translation>从看板移除(&amp;T)</translation>
    </message>
    <message>
        <source>The repository is still being read.</source>
        <translation>仍在读取仓库。</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>没有提交</translation>
    </message>
    <message>
        <source>The repository has no commit yet.</source>
        <translation>仓库中还没有提交。</translation>
    </message>
    <message>
        <source>No fix here</source>
        <translation>此处没有可用的修复</translation>
    </message>
    <message>
        <source>No next file</source>
        <translation>未能创建下一个文件</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copy brief</source>
        <translation>复制简报</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已还原</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Large file</source>
        <translation>大文件</translation>
    </message>
    <message>
        <source>Above 1 MiB there is only plain source, and only secrets are looked for.</source>
        <translation>文件超过 1 MiB 时仅显示纯源码，且只检查机密。</translation>
    </message>
    <message>
        <source>Migrate · %1</source>
        <translation>迁移 · %1</translation>
    </message>
    <message>
        <source>No recovery copy</source>
        <translation>没有恢复副本</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Markdown (*.md);;All files (*)</source>
        <translation>Markdown (*.md);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation>%1 在另一个标签页中有未保存的编辑。请先保存或关闭该标签页。</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>你的编辑仍保留在这里。</translation>
    </message>
    <message>
        <source>Redact and save</source>
        <translation>脱敏并保存</translation>
    </message>
    <message>
        <source>Convert to UTF-8 and save</source>
        <translation>转换为 UTF-8 并保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Write there</source>
        <translation>写入该位置</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Line %1 holds a secret (%2).</source>
        <translation>第 %1 行含有机密（%2）。</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>已重新加载</translation>
    </message>
    <message>
        <source>Another program changed the file.</source>
        <translation>其他程序更改了此文件。</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>显示更改内容</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>Another program changed the file. Its changes are now merged with yours, which are not saved yet.</source>
        <translation>其他程序更改了此文件。这些更改已与你尚未保存的编辑合并。</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Deleted on disk</source>
        <translation>已从磁盘删除</translation>
    </message>
    <message>
        <source>The file is gone or emptied, perhaps with a switch of branch. Its text is still here.</source>
        <translation>文件已不存在或被清空，可能是切换分支所致。其文本仍保留在这里。</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>重新写入</translation>
    </message>
    <message>
        <source>Its last text is still here.</source>
        <translation>其最后的文本仍保留在这里。</translation>
    </message>
    <message>
        <source>Another program changed an item that you changed too. Nothing is saved until you choose.</source>
        <translation>其他程序与你更改了同一条目。在你做出选择之前，不会保存任何内容。</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save it first.</source>
        <translation>%1 在另一个标签页中有未保存的编辑。请先保存。</translation>
    </message>
    <message>
        <source>Not migrated</source>
        <translation>未迁移</translation>
    </message>
    <message>
        <source>The preview is planned again; look at it, then migrate.</source>
        <translation>预览已重新生成；请查看后再迁移。</translation>
    </message>
    <message>
        <source>Migrated</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>Undo migration</source>
        <translation>撤销迁移</translation>
    </message>
    <message>
        <source>Not undone</source>
        <translation>未撤销</translation>
    </message>
    <message>
        <source>The capsule has been edited since the migration. Undo those edits first.</source>
        <translation>胶囊在迁移后被编辑过。请先撤销这些编辑。</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>The capsule and the canon are as they were before the migration.</source>
        <translation>胶囊和准则已还原到迁移前的状态。</translation>
    </message>
    <message>
        <source>These are your unsaved edits.</source>
        <translation>这些是你未保存的编辑。</translation>
    </message>
    <message>
        <source>Secrets were left out of the recovery copy: %1.</source>
        <translation>恢复副本中略去了以下机密：%1。</translation>
    </message>
    <message>
        <source>The file had changed since, and those changes are merged in.</source>
        <translation>文件此后有过更改，这些更改已合并进来。</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>尚未应用</translation>
    </message>
    <message>
        <source>Edit the handoff files that carry a project&apos;s state between AI coding sessions.</source>
        <translation>编辑在 AI 编程会话之间传递项目状态的交接文件。</translation>
    </message>
    <message>
        <source>Open this project&apos;s capsule.</source>
        <translation>打开此项目的胶囊。</translation>
    </message>
    <message>
        <source>See what changed in it.</source>
        <translation>查看其中的更改。</translation>
    </message>
    <message>
        <source>There is no display. “--screenshot FILE.png” draws the window without one.</source>
        <translation>没有可用的显示环境。“--screenshot FILE.png”无需显示环境即可绘制窗口。</translation>
    </message>
    <message>
        <source>Open a demo project, made in a temporary folder.</source>
        <translation>在临时文件夹中创建并打开演示项目。</translation>
    </message>
    <message>
        <source>Start in this view: %1.</source>
        <translation>以此视图启动：%1。</translation>
    </message>
    <message>
        <source>Use this theme for now: %1.</source>
        <translation>本次使用此主题：%1。</translation>
    </message>
    <message>
        <source>Draw the window once loaded, and exit. Needs no display.</source>
        <translation>加载完成后绘制窗口并退出。无需显示环境。</translation>
    </message>
    <message>
        <source>With --screenshot, print the findings too.</source>
        <translation>与 --screenshot 一起使用时，同时输出检查结果。</translation>
    </message>
    <message>
        <source>Open another window, even if one is running.</source>
        <translation>即使已有窗口在运行，也打开新窗口。</translation>
    </message>
    <message>
        <source>Files, or project folders.</source>
        <translation>文件或项目文件夹。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 的值须为 %2 之一，不能是“%3”。</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>No capsule</source>
        <translation>没有胶囊</translation>
    </message>
    <message>
        <source>Create one…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>No demo</source>
        <translation>无法打开演示</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>The editor stopped before your edits to %1 were saved.</source>
        <translation>你对 %1 的编辑尚未保存，编辑器就已退出。</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Not recovered</source>
        <translation>未恢复</translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Save or close it first.</source>
        <translation>%1 已打开，且有其他未保存的编辑。请先保存或关闭。</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing?</source>
        <translation>关闭前保存对 %1 的编辑吗？</translation>
    </message>
    <message>
        <source>&amp;Discard the edits</source>
        <translation>放弃编辑(&amp;D)</translation>
    </message>
    <message>
        <source>%1[*] — Capsule Editor</source>
        <translation>%1[*] — Capsule Editor</translation>
    </message>
    <message>
        <source>Capsule Editor</source>
        <translation>Capsule Editor</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New capsule…</source>
        <translation>新建胶囊(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project &amp;folder…</source>
        <translation>打开项目文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Add a folder to the &amp;board…</source>
        <translation>将文件夹添加到看板(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Co&amp;mmit…</source>
        <translation>提交(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>替换(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>下一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>Previous pro&amp;blem</source>
        <translation>上一个问题(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quick fix…</source>
        <translation>快速修复(&amp;Q)…</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>首选项(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>表单(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>源码(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation>迁移(&amp;M)</translation>
    </message>
    <message>
        <source>Go to the &amp;bar</source>
        <translation>转到顶栏(&amp;B)</translation>
    </message>
    <message>
        <source>B&amp;oard</source>
        <translation>看板(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>刷新(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Capsule</source>
        <translation>胶囊(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Anchor to HEAD</source>
        <translation>锚定到 HEAD(&amp;A)</translation>
    </message>
    <message>
        <source>Fill from &amp;git</source>
        <translation>从 git 填充(&amp;G)</translation>
    </message>
    <message>
        <source>Start &amp;next file</source>
        <translation>开始下一个文件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Convert to capsule…</source>
        <translation>转换为胶囊(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Undo migration</source>
        <translation>撤销迁移(&amp;U)</translation>
    </message>
    <message>
        <source>Copy brief for an &amp;interrupted session</source>
        <translation>复制用于中断会话的简报(&amp;I)</translation>
    </message>
    <message>
        <source>Copy the /compact &amp;line</source>
        <translation>复制 /compact 指引(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Set up guards…</source>
        <translation>设置防护(&amp;S)…</translation>
    </message>
    <message>
        <source>Detect from the headings</source>
        <translation>根据标题判断</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Capsule Editor</source>
        <translation>关于 Capsule Editor(&amp;A)</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>打开项目文件夹</translation>
    </message>
    <message>
        <source>Capsule Editor %1, under the MIT licence.</source>
        <translation>Capsule Editor %1，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0).</source>
        <translation>胶囊格式遵循 YourVisionYourCreation LLC 的 Session Handoff Protocol（CC BY 4.0）。</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and German texts are machine-translated.</source>
        <translation>中文、西班牙文和德文文本为机器翻译。</translation>
    </message>
    <message>
        <source>About Capsule Editor</source>
        <translation>关于 Capsule Editor</translation>
    </message>
    <message>
        <source>Agent handoff</source>
        <translation>智能体交接</translation>
    </message>
    <message>
        <source>Branch, commit and tests named</source>
        <translation>已写明分支、提交和测试</translation>
    </message>
    <message>
        <source>State says what is broken</source>
        <translation>状态写明了故障所在</translation>
    </message>
    <message>
        <source>Decisions carry reasons</source>
        <translation>决策附有理由</translation>
    </message>
    <message>
        <source>Deferred work has reasons</source>
        <translation>暂缓的工作附有理由</translation>
    </message>
    <message>
        <source>One specific next step</source>
        <translation>有一项具体的下一步</translation>
    </message>
    <message>
        <source>File is committed</source>
        <translation>文件已提交</translation>
    </message>
    <message>
        <source>CLAUDE.md changes are noted</source>
        <translation>CLAUDE.md 的更改已记录</translation>
    </message>
    <message>
        <source>References can be opened</source>
        <translation>引用的内容可以打开</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊</translation>
    </message>
    <message>
        <source>Anchor is verified</source>
        <translation>锚点已验证</translation>
    </message>
    <message>
        <source>Dead ends carry evidence</source>
        <translation>死胡同附有证据</translation>
    </message>
    <message>
        <source>First action is startable</source>
        <translation>首项行动可立即着手</translation>
    </message>
    <message>
        <source>Fits one screen</source>
        <translation>不超过一屏</translation>
    </message>
    <message>
        <source>Loaded first</source>
        <translation>最先加载</translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation>连续性</translation>
    </message>
    <message>
        <source>Position is stated</source>
        <translation>已说明当前进度</translation>
    </message>
    <message>
        <source>Subtleties are written down</source>
        <translation>已记下微妙之处</translation>
    </message>
    <message>
        <source>Working style is carried</source>
        <translation>已交接工作风格</translation>
    </message>
    <message>
        <source>Agrees with the repository</source>
        <translation>与仓库一致</translation>
    </message>
    <message>
        <source>Nothing said twice</source>
        <translation>没有重复内容</translation>
    </message>
    <message>
        <source>Freeform</source>
        <translation>自由格式</translation>
    </message>
    <message>
        <source>Named files are still there</source>
        <translation>提到的文件仍然存在</translation>
    </message>
    <message>
        <source>Short enough to be read</source>
        <translation>篇幅简短易读</translation>
    </message>
    <message>
        <source>Holds nothing private</source>
        <translation>不含私密信息</translation>
    </message>
    <message>
        <source>Matches branch and commit</source>
        <translation>与分支和提交相符</translation>
    </message>
    <message>
        <source>No old anchor is appended</source>
        <translation>未附带旧锚点</translation>
    </message>
    <message>
        <source>MEMORY.md holds lasting facts</source>
        <translation>MEMORY.md 只含长期事实</translation>
    </message>
    <message>
        <source>Header is complete</source>
        <translation>文件头完整</translation>
    </message>
    <message>
        <source>Claims carry evidence</source>
        <translation>结论附有证据</translation>
    </message>
    <message>
        <source>One executable next action</source>
        <translation>有一项可执行的下一步行动</translation>
    </message>
    <message>
        <source>Within the size limits</source>
        <translation>未超出大小上限</translation>
    </message>
    <message>
        <source>Open PRs are all listed</source>
        <translation>未关闭的 PR 已全部列出</translation>
    </message>
    <message>
        <source>Task chain</source>
        <translation>任务链</translation>
    </message>
    <message>
        <source>Instruction and rules are there</source>
        <translation>指令和规则齐全</translation>
    </message>
    <message>
        <source>Counter is a plain line</source>
        <translation>计数器为单行纯文本</translation>
    </message>
    <message>
        <source>Counter is below its limit</source>
        <translation>计数器低于上限</translation>
    </message>
    <message>
        <source>What is left is exact</source>
        <translation>剩余工作描述确切</translation>
    </message>
    <message>
        <source>The specification is at hand</source>
        <translation>规格说明可供查阅</translation>
    </message>
    <message>
        <source>Queue cleared first</source>
        <translation>已先清空队列</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more than a million characters, which the window cannot show.</source>
        <translation>%2 的第 %1 行超过一百万个字符，窗口无法显示。</translation>
    </message>
    <message numerus="yes">
        <source>One migration takes at most %n rule(s).</source>
        <translation>
            <numerusform>一次迁移最多处理 %n 条规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit for files in the capsule format; other formats have their own. It is kept in %1, so that hooks and CI use it too.</source>
        <translation>胶囊格式文件的上限；其他格式各有上限。它保存在 %1 中，因此钩子和 CI 也会使用。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>A file above 1 MiB cannot be previewed. Commit it with git.</source>
        <translation>超过 1 MiB 的文件无法预览。请用 git 提交。</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>The unsaved edits to %1 are gone once this bar closes.</source>
        <translation>此栏关闭后，%1 的未保存修改将无法找回。</translation>
    </message>
    <message>
        <source>%1 has more than %2 lines, which the window cannot show.</source>
        <translation>%1 超过 %2 行，窗口无法显示。</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>尚未完成：%1</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>已替换 %1 处</translation>
    </message>
    <message>
        <source>The new language or font comes with the next start. To have it now, save all edits.</source>
        <translation>新的语言或字体将在下次启动时生效。若要立即生效，请保存所有修改。</translation>
    </message>
    <message>
        <source>Save all and apply</source>
        <translation>全部保存并应用</translation>
    </message>
    <message>
        <source>It is too long: the limit is %1 lines of text.</source>
        <translation>文件太长：上限为 %1 行文本。</translation>
    </message>
    <message>
        <source>All tabs</source>
        <translation>所有标签页</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>已在编辑器中</translation>
    </message>
    <message>
        <source>The older side. Default: HEAD or the version before; with --to, its parent.</source>
        <translation>较旧的一侧。默认：HEAD 或上一个版本；指定 --to 时为其父提交。</translation>
    </message>
    <message>
        <source>%1 is marked skip-worktree, so git leaves its changes out. Clear that with “git update-index --no-skip-worktree”.</source>
        <translation>%1 被标记为 skip-worktree，git 会忽略它的更改。请用“git update-index --no-skip-worktree”清除该标记。</translation>
    </message>
    <message>
        <source>This is a binary file.</source>
        <translation>这是二进制文件。</translation>
    </message>
    <message>
        <source>The commit is too large to show this file&apos;s changes.</source>
        <translation>提交过大，无法显示此文件的更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown.</source>
        <translation>
            <numerusform>另有 %n 行未显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>跟进</translation>
    </message>
    <message>
        <source>Changes are not committed</source>
        <translation>更改尚未提交</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will read the older text.</source>
        <translation>请提交此文件，否则其他机器和智能体会读到旧文本。</translation>
    </message>
    <message>
        <source>Tick off</source>
        <translation>勾掉</translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>显示证据</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>仍然成立</translation>
    </message>
    <message>
        <source>Text is left out</source>
        <translation>有文本被省略</translation>
    </message>
    <message>
        <source>The next agent sees only this version. Write out what these words stand for.</source>
        <translation>下一个智能体只能看到这个版本。请写出这些字所指的内容。</translation>
    </message>
    <message>
        <source>Where to resume</source>
        <translation>从何处继续</translation>
    </message>
    <message>
        <source>Another program is still writing %1. Try again when it has finished.</source>
        <translation>另一个程序仍在写入 %1。请等它结束后重试。</translation>
    </message>
    <message>
        <source>Its text is kept in %1.</source>
        <translation>它的文本保存在 %1。</translation>
    </message>
    <message>
        <source>%1 was written, but another program wrote it in the same instant.</source>
        <translation>%1 已写入，但另一个程序在同一瞬间也写入了它。</translation>
    </message>
    <message numerus="yes">
        <source>Of these, %n older commit(s) were counted but not read.</source>
        <translation>
            <numerusform>其中 %n 个较早的提交只计数，未读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) could not be checked.</source>
        <translation>
            <numerusform>有 %n 条陈述无法检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %1, which wrote the anchor, also changed %n file(s): %2.</source>
        <translation>
            <numerusform>写入锚点的提交 %1 还更改了 %n 个文件：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was rebased or squashed, and %2 has its content.</source>
        <translation>%1 已被变基或压缩，其内容在 %2 中。</translation>
    </message>
    <message>
        <source>No later commit holds work.</source>
        <translation>之后的提交都不含实际工作。</translation>
    </message>
    <message>
        <source>1 statement looks out of date</source>
        <translation>1 条陈述似已过时</translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) look out of date</source>
        <translation>
            <numerusform>%n 条陈述似已过时</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Too many files have changed to compare every statement with its own commit.</source>
        <translation>更改的文件太多，无法将每条陈述与其对应的提交比较。</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %n commit(s) since %2 were read.</source>
        <translation>
            <numerusform>%2 之后的 %n 个提交中只读取了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not exist when this was written, and does now.</source>
        <translation>写下此条时 %1 尚不存在，现在已存在。</translation>
    </message>
    <message>
        <source>%1 was not there when this was written, and is now in %2.</source>
        <translation>写下此条时还没有 %1，现在它在 %2 中。</translation>
    </message>
    <message>
        <source>%1 is already defined in %2.</source>
        <translation>%1 已在 %2 中定义。</translation>
    </message>
    <message>
        <source>%1 has been removed since this was written.</source>
        <translation>写下此条之后，%1 已被移除。</translation>
    </message>
    <message>
        <source>A later commit describes this, with the words %1.</source>
        <translation>之后有提交描述了此事，用词为 %1。</translation>
    </message>
    <message>
        <source>A later commit names %1.</source>
        <translation>之后有提交提到了 %1。</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 现在是 %2。</translation>
    </message>
    <message>
        <source>%1 does not exist, and was not in git when this was written.</source>
        <translation>%1 不存在，写下此条时也不在 git 中。</translation>
    </message>
    <message>
        <source>%1 was in %2 when this was written, and is in no code now.</source>
        <translation>写下此条时 %1 在 %2 中，现在代码里已没有它。</translation>
    </message>
    <message>
        <source>%1 no longer defines “%2”.</source>
        <translation>%1 不再定义“%2”。</translation>
    </message>
    <message>
        <source>%1 does not define “%2”.</source>
        <translation>%1 没有定义“%2”。</translation>
    </message>
    <message>
        <source>What stood at %1 is now at line %2.</source>
        <translation>原在 %1 的内容现在位于第 %2 行。</translation>
    </message>
    <message>
        <source>What stood at %1 has been rewritten or removed.</source>
        <translation>原在 %1 的内容已被改写或移除。</translation>
    </message>
    <message>
        <source>%1 has %2, not %3.</source>
        <translation>%1 中是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>That work has been committed.</source>
        <translation>这项工作已提交。</translation>
    </message>
    <message>
        <source>This very statement has been pushed, and so has the work before it.</source>
        <translation>这条陈述本身已被推送，它之前的工作也一样。</translation>
    </message>
    <message>
        <source>%1 has been merged.</source>
        <translation>%1 已合并。</translation>
    </message>
    <message>
        <source>%1 is no longer the latest commit.</source>
        <translation>%1 已不是最新的提交。</translation>
    </message>
    <message>
        <source>Perhaps done</source>
        <translation>也许已完成</translation>
    </message>
    <message>
        <source>Probably done</source>
        <translation>很可能已完成</translation>
    </message>
    <message>
        <source>Name is gone</source>
        <translation>名称已消失</translation>
    </message>
    <message>
        <source>Command is missing</source>
        <translation>命令缺失</translation>
    </message>
    <message>
        <source>Line has moved</source>
        <translation>行已移动</translation>
    </message>
    <message>
        <source>Version has changed</source>
        <translation>版本已变</translation>
    </message>
    <message>
        <source>Status has changed</source>
        <translation>状态已变</translation>
    </message>
    <message>
        <source>Unknown path</source>
        <translation>未知路径</translation>
    </message>
    <message>
        <source>See %1, “%2”.</source>
        <translation>见 %1“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the project&apos;s %n manifest(s) were read.</source>
        <translation>
            <numerusform>项目的 %n 个清单文件中只读取了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is too much code to search all of it for names.</source>
        <translation>代码太多，无法在全部代码中搜索名称。</translation>
    </message>
    <message>
        <source>It may be older than the history of this shallow clone. “git fetch --unshallow” brings the rest.</source>
        <translation>它可能早于此浅克隆的历史。“git fetch --unshallow”可取回其余部分。</translation>
    </message>
    <message numerus="yes">
        <source>It is older than the %n version(s) of the file that were read.</source>
        <translation>
            <numerusform>它早于已读取的 %n 个文件版本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>请重读</translation>
    </message>
    <message>
        <source>Changed since it was written: %1</source>
        <translation>写下之后已更改：%1</translation>
    </message>
    <message>
        <source>The file is too long to check all of it.</source>
        <translation>文件太长，无法全部检查。</translation>
    </message>
    <message numerus="yes">
        <source>%n out of date</source>
        <translation>
            <numerusform>%n 条过时</numerusform>
        </translation>
    </message>
    <message>
        <source>No next action</source>
        <translation>没有下一步行动</translation>
    </message>
    <message>
        <source>Anchor and commit…</source>
        <translation>锚定并提交…</translation>
    </message>
    <message>
        <source>Copy update prompt</source>
        <translation>复制更新提示词</translation>
    </message>
    <message>
        <source>Git shows nothing here to be out of date. Read the rest, or have your agent do that, before you anchor the file.</source>
        <translation>git 未发现这里有过时内容。锚定文件之前，请自己或让智能体读一遍其余部分。</translation>
    </message>
    <message>
        <source>Git could not check this file in full. Read it yourself, or have your agent do that.</source>
        <translation>git 无法完整检查此文件。请自己或让智能体读一遍。</translation>
    </message>
    <message numerus="yes">
        <source>%n more to read again</source>
        <translation>
            <numerusform>另有 %n 条需重读</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is named in %n statement(s) is unchanged.</source>
        <translation>
            <numerusform>%n 条陈述所提及的内容没有变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Git cannot judge %n statement(s).</source>
        <translation>
            <numerusform>有 %n 条陈述 git 无法判断。</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) not shown.</source>
        <translation>
            <numerusform>另有 %n 个文件未显示。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Open commit %1</source>
        <translation>打开提交 %1</translation>
    </message>
    <message>
        <source>Open this commit (%1)</source>
        <translation>打开此提交（%1）</translation>
    </message>
    <message>
        <source>Anchoring is off by default, because the capsule may not cover all the work. Turn it on once you have checked that the capsule is still true.</source>
        <translation>胶囊可能未涵盖全部工作，因此默认不锚定。确认胶囊仍然属实后再开启。</translation>
    </message>
    <message>
        <source>Include %1, which says what is still true</source>
        <translation>包含 %1，其中记录了哪些仍然成立</translation>
    </message>
    <message>
        <source>This removes the lines below. Undo brings them back.</source>
        <translation>这会移除下面的行。撤销可以恢复。</translation>
    </message>
    <message>
        <source>Another program wrote these changes.</source>
        <translation>这些更改由另一个程序写入。</translation>
    </message>
    <message>
        <source>Undo all these changes</source>
        <translation>从编辑器中去掉</translation>
    </message>
    <message>
        <source>In Catch up</source>
        <translation>在“跟进”中</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>下一条陈述</translation>
    </message>
    <message>
        <source>Open the commit</source>
        <translation>打开提交</translation>
    </message>
    <message>
        <source>Give only one of --interrupted, --compact and --update.</source>
        <translation>--interrupted、--compact 和 --update 只能指定一个。</translation>
    </message>
    <message>
        <source>Print a prompt that asks an agent to bring the file up to date.</source>
        <translation>输出一段提示词，请智能体更新该文件。</translation>
    </message>
    <message>
        <source>Paste the prompt to your agent. What it writes will show here.</source>
        <translation>请把提示词粘贴给智能体。它写入的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Last written %1.</source>
        <translation>上次写入：%1。</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>未转换</translation>
    </message>
    <message>
        <source>Ca&amp;tch up</source>
        <translation>跟进(&amp;T)</translation>
    </message>
    <message>
        <source>Copy u&amp;pdate prompt</source>
        <translation>复制更新提示词(&amp;P)</translation>
    </message>
    <message>
        <source>Search this folder</source>
        <translation>搜索此文件夹</translation>
    </message>
    <message>
        <source>Copy a prompt to write one</source>
        <translation>复制用于编写的提示词</translation>
    </message>
    <message>
        <source>Rules are moved to the canon</source>
        <translation>规则已移入准则</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2), so these settings were passed over.</source>
        <translation>第 %1 行不是有效的 JSON（%2），因此已跳过这些设置。</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>cut at line %1</source>
        <translation>在第 %1 行截断</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>only if approved</source>
        <translation>仅在批准后</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>%1 (untested)</source>
        <translation>%1（未测试）</translation>
    </message>
    <message>
        <source>Its import of %1 runs in a circle, and is passed over.</source>
        <translation>它对 %1 的导入形成循环，已跳过。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>它有 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 reads only its first %4 bytes, up to line %5</source>
        <translation>%1（%2 字节），而 %3 只读取前 %4 字节，即到第 %5 行</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 follows files of up to %4 bytes best</source>
        <translation>%1（%2 字节），而 %3 最能遵循不超过 %4 字节的文件</translation>
    </message>
    <message>
        <source>%1 lines; %2 works best with at most %3</source>
        <translation>%1 行，而 %2 最能遵循不超过 %3 行的文件</translation>
    </message>
    <message>
        <source>The repository has no commit %1.</source>
        <translation>仓库中没有提交 %1。</translation>
    </message>
    <message>
        <source>Import is missing</source>
        <translation>导入缺失</translation>
    </message>
    <message>
        <source>There is no “%1” beside this file, so nothing is imported. Mend the path, or remove it.</source>
        <translation>此文件旁没有“%1”，因此不会导入任何内容。请修正或删除该路径。</translation>
    </message>
    <message>
        <source>Cut off for %1</source>
        <translation>对 %1 被截断</translation>
    </message>
    <message>
        <source>This file has %1. Shorten it, or move up what matters.</source>
        <translation>此文件有 %1。请缩短它，或把重要内容往前移。</translation>
    </message>
    <message>
        <source>This file has %1. Move sections to files that load only where they are needed.</source>
        <translation>此文件有 %1。请把一些小节移到只在需要时加载的文件中。</translation>
    </message>
    <message>
        <source>Said twice</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Rules conflict</source>
        <translation>规则冲突</translation>
    </message>
    <message>
        <source>This rule speaks against the one at %1. Keep one, or say when each holds.</source>
        <translation>这条规则与 %1 处的规则相矛盾。请保留一条，或说明各自何时适用。</translation>
    </message>
    <message>
        <source>This rule is at %1 too, in other words. Merge the two.</source>
        <translation>这条规则也以不同措辞出现在 %1。请合并两者。</translation>
    </message>
    <message>
        <source>This rule is at %1 too. Keep one.</source>
        <translation>这条规则也出现在 %1。请只保留一条。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>This is in a block that another tool manages, or one that is never closed.</source>
        <translation>此内容位于由其他工具管理的块中，或位于未闭合的块中。</translation>
    </message>
    <message>
        <source>%1 would lose this: it is loaded from %2, and would not be from %3.</source>
        <translation>%1 将失去此内容：它会从 %2 加载，但不会从 %3 加载。</translation>
    </message>
    <message>
        <source>%1 has it on line %2, but %3 would not load that copy.</source>
        <translation>%1 的第 %2 行已有此内容，但 %3 不会加载那一份。</translation>
    </message>
    <message>
        <source>Under this heading, the section&apos;s bans would read as things to do.</source>
        <translation>在此标题下，该小节的禁令会被读成要做的事。</translation>
    </message>
    <message>
        <source>The section is empty.</source>
        <translation>该小节为空。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Pick its source, %1, as the target.</source>
        <translation>请选择它的源文件 %1 作为目标。</translation>
    </message>
    <message>
        <source>Generate %1 again, or no agent will see what moves to %2.</source>
        <translation>请重新生成 %1，否则没有智能体能看到移到 %2 的内容。</translation>
    </message>
    <message>
        <source>Writing %1 would stop %2 from loading %3 here. Pick that file as the target instead.</source>
        <translation>写入 %1 会使 %2 在此不再加载 %3。请改选该文件作为目标。</translation>
    </message>
    <message>
        <source>%1 will not see a rule in %2: it stands beyond the place where the file is cut.</source>
        <translation>%1 看不到 %2 中的一条规则：它位于文件被截断的位置之后。</translation>
    </message>
    <message>
        <source>%1 does not load %2: “%3” in its settings excludes it.</source>
        <translation>%1 不加载 %2：其设置中的“%3”将它排除了。</translation>
    </message>
    <message>
        <source>%1 does not load %2 until you approve its import from outside the start folder.</source>
        <translation>在你批准从启动文件夹之外导入之前，%1 不会加载 %2。</translation>
    </message>
    <message>
        <source>%1 does not load %2, so it will not see the rules there.</source>
        <translation>%1 不加载 %2，因此看不到其中的规则。</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>它读取 %1。</translation>
    </message>
    <message>
        <source>%1 will have %2.</source>
        <translation>%1 将有 %2。</translation>
    </message>
    <message>
        <source>staged as a delta</source>
        <translation>已列为约定变更</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>根据标题</translation>
    </message>
    <message>
        <source>worded as a rule</source>
        <translation>措辞像规则</translation>
    </message>
    <message numerus="yes">
        <source>kept for %n version(s)</source>
        <translation>
            <numerusform>已保留 %n 个版本</numerusform>
        </translation>
    </message>
    <message>
        <source>the whole section</source>
        <translation>整个小节</translation>
    </message>
    <message>
        <source>sent by you</source>
        <translation>由你发送</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>a rule for the canon</source>
        <translation>应移入准则的规则</translation>
    </message>
    <message>
        <source>%1 is too large to show.</source>
        <translation>%1 太大，无法显示。</translation>
    </message>
    <message>
        <source>The project has no file %1.</source>
        <translation>项目中没有文件 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a known agent; use any of %2</source>
        <translation>“%1”不是智能体；请使用 %2 中的任意一个</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Work that was begun and is not finished</source>
        <translation>已开始但尚未完成的工作</translation>
    </message>
    <message>
        <source>What was tried and ruled out, so that nobody tries it again</source>
        <translation>试过并已排除的做法，以免有人再试</translation>
    </message>
    <message>
        <source>New rules that wait to be moved to the standing instructions, such as CLAUDE.md</source>
        <translation>等待移入长期指令（如 CLAUDE.md）的新规则</translation>
    </message>
    <message>
        <source>What is true now, and cannot be found out in seconds</source>
        <translation>当前属实、又无法在几秒内查明的情况</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>转到任意位置</translation>
    </message>
    <message>
        <source>Type a few letters of a command, a section or a file.</source>
        <translation>输入命令、小节或文件的几个字。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Add an item or a row, or split the item</source>
        <translation>添加条目或行，或拆分条目</translation>
    </message>
    <message>
        <source>Join with the item above, or remove an empty one</source>
        <translation>与上一条目合并，或删除空条目</translation>
    </message>
    <message>
        <source>Select several items</source>
        <translation>选择多个条目</translation>
    </message>
    <message>
        <source>Tick the selected items</source>
        <translation>勾选所选条目</translation>
    </message>
    <message>
        <source>Open the path, commit or address</source>
        <translation>打开路径、提交或网址</translation>
    </message>
    <message>
        <source>In the form and the source</source>
        <translation>在表单和源码中</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italics</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>增加缩进</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>减少缩进</translation>
    </message>
    <message>
        <source>Leave the source</source>
        <translation>离开源码</translation>
    </message>
    <message>
        <source>Finished work and older entries are ticked for deleting, since git keeps what was committed. Rules go on to a preview in Migrate.</source>
        <translation>已完成的工作和较旧的记录已勾选为删除，因为 git 会保留已提交的内容。规则会转到“迁移”中预览。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>From %1 lines to %2. The limit is %3.</source>
        <translation>从 %1 行减到 %2 行。上限为 %3。</translation>
    </message>
    <message>
        <source>&amp;Open the link	Alt+Enter</source>
        <translation>打开链接(&amp;O)	Alt+Enter</translation>
    </message>
    <message>
        <source>S&amp;ection</source>
        <translation>小节(&amp;E)</translation>
    </message>
    <message>
        <source>T&amp;ick or untick	Space</source>
        <translation>勾选或取消勾选(&amp;I)	Space</translation>
    </message>
    <message>
        <source>De&amp;lete the items</source>
        <translation>删除这些条目(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;row below	Enter</source>
        <translation>在下方添加一行(&amp;R)	Enter</translation>
    </message>
    <message>
        <source>Move the row &amp;up	Alt+Up</source>
        <translation>上移此行(&amp;U)	Alt+Up</translation>
    </message>
    <message>
        <source>Move the row &amp;down	Alt+Down</source>
        <translation>下移此行(&amp;D)	Alt+Down</translation>
    </message>
    <message>
        <source>Delete the ro&amp;w</source>
        <translation>删除此行(&amp;W)</translation>
    </message>
    <message>
        <source>U&amp;ntick</source>
        <translation>取消勾选(&amp;N)</translation>
    </message>
    <message>
        <source>Indent	Ctrl+]</source>
        <translation>增加缩进	Ctrl+]</translation>
    </message>
    <message>
        <source>Outdent	Ctrl+[</source>
        <translation>减少缩进	Ctrl+[</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>De&amp;lete the table</source>
        <translation>删除表格(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>重命名(&amp;N)…	F2</translation>
    </message>
    <message>
        <source>Add a section &amp;below…</source>
        <translation>在下方添加小节(&amp;B)…</translation>
    </message>
    <message>
        <source>Move the section &amp;up</source>
        <translation>上移小节(&amp;U)</translation>
    </message>
    <message>
        <source>Move the section &amp;down</source>
        <translation>下移小节(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete the section</source>
        <translation>删除小节(&amp;L)</translation>
    </message>
    <message>
        <source>Under another name…</source>
        <translation>使用其他名称…</translation>
    </message>
    <message>
        <source>The section&apos;s heading:</source>
        <translation>小节的标题：</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>已选择 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents…</source>
        <translation>智能体…</translation>
    </message>
    <message>
        <source>Who reads what</source>
        <translation>谁读取什么</translation>
    </message>
    <message>
        <source>Tick what should move, to see what would be written.</source>
        <translation>勾选要移动的内容，即可查看将写入什么。</translation>
    </message>
    <message>
        <source>Rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>规则写入 AGENTS.md，其他智能体的文件导入它。</translation>
    </message>
    <message>
        <source>Reach all agents</source>
        <translation>覆盖所有智能体</translation>
    </message>
    <message>
        <source>Back to the usual file</source>
        <translation>改回常用文件</translation>
    </message>
    <message>
        <source>Migrate this section</source>
        <translation>迁移此小节</translation>
    </message>
    <message>
        <source>already in %1</source>
        <translation>已在 %1 中</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Loaded at each start</source>
        <translation>每次启动时加载</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>整个小节</translation>
    </message>
    <message>
        <source>Move the section as it is written, under its own heading</source>
        <translation>按原样移动该小节，并保留其标题</translation>
    </message>
    <message>
        <source>Migrate all rules of “%1”</source>
        <translation>迁移“%1”的所有规则</translation>
    </message>
    <message>
        <source>Rules found in this file</source>
        <translation>此文件中找到的规则</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Nothing here looks like a rule. In the form, any item&apos;s menu has “Send to the canon”.</source>
        <translation>这里没有像规则的内容。在表单中，每个条目的菜单都有“发送到准则”。</translation>
    </message>
    <message>
        <source>Tab indents. Press Escape first to leave with Tab.</source>
        <translation>Tab 用于缩进。先按 Escape，再按 Tab 即可离开。</translation>
    </message>
    <message>
        <source>No agent finds any instructions here.</source>
        <translation>没有智能体能在这里找到指令。</translation>
    </message>
    <message>
        <source>Show which agent reads which instructions.</source>
        <translation>显示哪个智能体读取哪些指令。</translation>
    </message>
    <message>
        <source>--all takes one folder, and checks what is on disk.</source>
        <translation>--all 接受一个文件夹，并检查磁盘上的内容。</translation>
    </message>
    <message>
        <source>Check a folder&apos;s capsule, its companions and the canon.</source>
        <translation>检查文件夹的胶囊、其配套文件和准则。</translation>
    </message>
    <message>
        <source>--suggest lists other rules.</source>
        <translation>--suggest 会列出其他规则。</translation>
    </message>
    <message>
        <source>Line %1 holds no item, table row or section heading.</source>
        <translation>第 %1 行没有条目、表格行或小节标题。</translation>
    </message>
    <message>
        <source>The file has changed meanwhile, so those lines may hold something else now.</source>
        <translation>文件已发生变化，这些行现在可能是别的内容。</translation>
    </message>
    <message>
        <source>With --reach-all, rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>使用 --reach-all 时，规则写入 AGENTS.md，其他智能体的文件导入它。</translation>
    </message>
    <message>
        <source>--suggest only lists. Leave it out to move lines.</source>
        <translation>--suggest 只列出内容。要移动行，请去掉它。</translation>
    </message>
    <message>
        <source>Move the convention deltas, or other rules, to the canon.</source>
        <translation>把约定变更或其他规则移入准则。</translation>
    </message>
    <message>
        <source>List the items that look like standing rules, and write nothing.</source>
        <translation>列出看起来像长期规则的条目，不写入任何内容。</translation>
    </message>
    <message>
        <source>Move the items, table rows or sections on these lines.</source>
        <translation>移动这些行上的条目、表格行或小节。</translation>
    </message>
    <message>
        <source>Load a new rule file only for these paths.</source>
        <translation>仅针对这些路径加载新的规则文件。</translation>
    </message>
    <message>
        <source>Move them to AGENTS.md, and import that for the other agents in use.</source>
        <translation>把它们移到 AGENTS.md，并为其他在用的智能体导入该文件。</translation>
    </message>
    <message>
        <source>Nothing here looks like a standing rule.</source>
        <translation>这里没有像长期规则的内容。</translation>
    </message>
    <message>
        <source>Move any of them with “capsule migrate --line N...”.</source>
        <translation>可用“capsule migrate --line N...”移动其中任意条目。</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>无法启动浏览器。</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) cleared from this file.</source>
        <translation>
            <numerusform>已从此文件清除 %n 条规则。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) left this file. Written: %1.</source>
        <translation>
            <numerusform>%n 条规则已移出此文件。已写入：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rena&amp;me the section…</source>
        <translation>重命名小节(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Go to anything…</source>
        <translation>转到任意位置(&amp;G)…</translation>
    </message>
    <message>
        <source>Tri&amp;m…</source>
        <translation>精简(&amp;M)…</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>小节</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The present hook is kept as %1, and runs after the check.</source>
        <translation>现有钩子保留为 %1，并在检查之后运行。</translation>
    </message>
    <message>
        <source>The %1 hook is left as it is. %2 To guard it, have it run: %3</source>
        <translation>%1 钩子保持不变。%2 要加以防护，请让它运行：%3</translation>
    </message>
    <message>
        <source>%1 becomes the %2 hook again.</source>
        <translation>%1 重新成为 %2 钩子。</translation>
    </message>
    <message>
        <source>Git&apos;s hooks could not be looked at. %1</source>
        <translation>无法查看 git 的钩子。%1</translation>
    </message>
    <message>
        <source>The check is listed for %1. Once that is committed, everyone who runs it needs “capsule”.</source>
        <translation>已为 %1 登记该检查。提交之后，运行它的每个人都需要“capsule”。</translation>
    </message>
    <message>
        <source>Codex skips new hooks until you trust them: start it here, and review them under /hooks.</source>
        <translation>在你信任新钩子之前，Codex 会跳过它们：请在此启动它，并在 /hooks 中审核。</translation>
    </message>
    <message>
        <source>Trust this folder in %1, or the hooks do not run there.</source>
        <translation>请在 %1 中信任此文件夹，否则钩子不会在其中运行。</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH.</source>
        <translation>“capsule”不在 PATH 中。</translation>
    </message>
    <message>
        <source>The hook runs %1, which is gone.</source>
        <translation>钩子要运行的 %1 已不存在。</translation>
    </message>
    <message>
        <source>Started in this folder, it does not read the hooks at the root.</source>
        <translation>在此文件夹中启动时，它不会读取根目录的钩子。</translation>
    </message>
    <message>
        <source>The hooks in %1 cannot be read.</source>
        <translation>无法读取 %1 中的钩子。</translation>
    </message>
    <message>
        <source>Not set up.</source>
        <translation>未设置。</translation>
    </message>
    <message>
        <source>One of the hooks has been taken out of %1.</source>
        <translation>%1 中有一个钩子已被移除。</translation>
    </message>
    <message>
        <source>%1 turns all hooks off.</source>
        <translation>%1 关闭了所有钩子。</translation>
    </message>
    <message>
        <source>Set up, but it runs the hooks only once you trust them, under /hooks.</source>
        <translation>已设置，但只有在 /hooks 中信任这些钩子后才会运行。</translation>
    </message>
    <message>
        <source>The hook is lefthook&apos;s, and lefthook is not installed.</source>
        <translation>该钩子属于 lefthook，但 lefthook 未安装。</translation>
    </message>
    <message>
        <source>lefthook will erase the guard, which its configuration does not list.</source>
        <translation>lefthook 的配置未列出该防护，会将它清除。</translation>
    </message>
    <message>
        <source>Git runs no hook here, since Husky is not installed in this work tree. Run “npx husky”.</source>
        <translation>此工作树未安装 Husky，因此 git 不会运行任何钩子。请运行“npx husky”。</translation>
    </message>
    <message>
        <source>Git skips %1, which is not executable.</source>
        <translation>%1 不可执行，git 会跳过它。</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>On.</source>
        <translation>已启用。</translation>
    </message>
    <message>
        <source>%1 is left as it is, since lines cannot safely be added to it. Add these yourself:</source>
        <translation>无法安全地向 %1 添加行，因此保持不变。请自行添加以下内容：</translation>
    </message>
    <message>
        <source>%1 does not have the shape of an agent&apos;s settings. Mend it first; nothing was changed.</source>
        <translation>%1 不符合智能体设置的结构。请先修正；未做任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n dead end(s) dropped</source>
        <translation>
            <numerusform>丢失 %n 个死胡同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) dropped</source>
        <translation>
            <numerusform>丢失 %n 个决定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) removed</source>
        <translation>
            <numerusform>删除 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) added</source>
        <translation>
            <numerusform>新增 %n 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) edited</source>
        <translation>
            <numerusform>修改 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>What you last saw</source>
        <translation>你上次看到的内容</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since .capsule.json names it. The project also has %2.</source>
        <translation>.capsule.json 指定了 %1，因此将它作为胶囊。项目中还有 %2。</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since it was written last. The project also has %2.</source>
        <translation>%1 是最近写入的，因此将它作为胶囊。项目中还有 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in the canon</source>
        <translation>
            <numerusform>准则中有 %n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation>自上次查看以来</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>防护</translation>
    </message>
    <message>
        <source>%1/ (newest of %2)</source>
        <translation>%1/（%2 个中最新的）</translation>
    </message>
    <message>
        <source>Holds a secret</source>
        <translation>含有密钥</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>%1删除。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Not opened yet</source>
        <translation>尚未打开</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>Your projects</source>
        <translation>你的项目</translation>
    </message>
    <message>
        <source>Search every capsule and canon…</source>
        <translation>搜索所有胶囊和准则…</translation>
    </message>
    <message>
        <source>Search every capsule and canon</source>
        <translation>搜索所有胶囊和准则</translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation>搜索到 %1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the format of a date, in Qt&apos;s letters</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Guards work where the editor cannot. Agents start from the brief and cannot write a secret into a capsule or the canon, and git refuses to commit one.</source>
        <translation>防护在编辑器管不到的地方起作用。智能体从简报开始工作，无法把密钥写入胶囊或准则，git 也会拒绝提交密钥。</translation>
    </message>
    <message>
        <source>&amp;Tell the agent when its write drops or breaks something</source>
        <translation>智能体的写入丢失或破坏内容时告知它(&amp;T)</translation>
    </message>
    <message>
        <source>For &amp;me only, outside git</source>
        <translation>仅供我使用，不纳入 git(&amp;M)</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>These decisions, dead ends and rules left the file, and are not in the canon either.</source>
        <translation>这些决定、死胡同和规则已不在文件中，也不在准则中。</translation>
    </message>
    <message>
        <source>%1 · dropped %2, in %3</source>
        <translation>%1 · 于 %2 在 %3 中丢失</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>a branch, tag or worktree…</source>
        <translation>分支、标签或工作树…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Worktree</source>
        <translation>工作树</translation>
    </message>
    <message>
        <source>Type a few letters of a branch, a tag or a worktree.</source>
        <translation>输入分支、标签或工作树的几个字。</translation>
    </message>
    <message>
        <source>Reading every version…</source>
        <translation>正在读取所有版本…</translation>
    </message>
    <message>
        <source>Removed · %1</source>
        <translation>删除 · %1</translation>
    </message>
    <message>
        <source>Edited · %1</source>
        <translation>修改 · %1</translation>
    </message>
    <message>
        <source>Added · %1</source>
        <translation>新增 · %1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Read with it</source>
        <translation>配套阅读</translation>
    </message>
    <message>
        <source>Other capsules</source>
        <translation>其他胶囊</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>配套文件</translation>
    </message>
    <message>
        <source>To set up what is missing, run this in that folder: %1</source>
        <translation>要补齐缺少的设置，请在该文件夹中运行：%1</translation>
    </message>
    <message>
        <source>Not every guard would run.</source>
        <translation>并非所有防护都会运行。</translation>
    </message>
    <message>
        <source>One or more of: %1.</source>
        <translation>以下一个或多个：%1。</translation>
    </message>
    <message>
        <source>Tell the agent, once, what is wrong with a capsule that it has written.</source>
        <translation>把智能体所写胶囊中的问题告知它一次。</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s hook event on standard input.</source>
        <translation>回应标准输入中的智能体钩子事件。</translation>
    </message>
    <message>
        <source>Set up hooks for agents and for git, or see whether they would run.</source>
        <translation>为智能体和 git 设置钩子，或查看它们是否会运行。</translation>
    </message>
    <message>
        <source>Keep the agents&apos; hooks out of git.</source>
        <translation>不把智能体的钩子纳入 git。</translation>
    </message>
    <message>
        <source>Say whether each guard would run, and change nothing.</source>
        <translation>说明每项防护是否会运行，不做任何更改。</translation>
    </message>
    <message>
        <source>To pin another, name it as “capsule” in .capsule.json.</source>
        <translation>要固定另一个，请在 .capsule.json 中把它写为“capsule”。</translation>
    </message>
    <message>
        <source>Give only one of --json and --sarif.</source>
        <translation>--json 和 --sarif 只能指定一个。</translation>
    </message>
    <message>
        <source>Of the files given, check only those that agents read. For the pre-commit framework.</source>
        <translation>在给定文件中只检查智能体会读取的那些。供 pre-commit 框架使用。</translation>
    </message>
    <message>
        <source>Print SARIF 2.1.0.</source>
        <translation>输出 SARIF 2.1.0。</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>布局：%1</translation>
    </message>
    <message>
        <source>Git uses them now, and each agent from its next session.</source>
        <translation>git 即刻使用它们，各智能体从下一次会话起使用。</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>The board, the brief and the checks now take this file for the project&apos;s capsule.</source>
        <translation>看板、简报和检查现在都把此文件作为项目的胶囊。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Open the ca&amp;non</source>
        <translation>打开准则(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy the path</source>
        <translation>复制路径(&amp;C)</translation>
    </message>
    <message>
        <source>Show the &amp;folder</source>
        <translation>显示文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Pin as the p&amp;roject&apos;s capsule</source>
        <translation>固定为项目的胶囊(&amp;R)</translation>
    </message>
    <message>
        <source>Take th&amp;e pin out</source>
        <translation>取消固定(&amp;E)</translation>
    </message>
    <message>
        <source>Open its memories</source>
        <translation>打开它的记忆</translation>
    </message>
    <message>
        <source>%1 was deleted. Git still has its last text.</source>
        <translation>%1 已被删除。git 中仍有它最后的文本。</translation>
    </message>
    <message>
        <source>Pin this one</source>
        <translation>固定这一个</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>入门(&amp;F)</translation>
    </message>
    <message>
        <source>The hook in %1 does not see every write. Its matcher must be “%2”.</source>
        <translation>%1 中的钩子无法看到所有写入。其 matcher 必须为“%2”。</translation>
    </message>
    <message>
        <source>No decision, dead end or rule was found missing. “By item” shows all other removals.</source>
        <translation>未发现缺失的决定、死胡同或规则。“按条目”会显示其他所有删除。</translation>
    </message>
    <message>
        <source>Not committed yet</source>
        <translation>尚未提交</translation>
    </message>
    <message>
        <source>The change that speaks against this is not committed. Commit it, then mark the statement again.</source>
        <translation>与之矛盾的更改尚未提交。请先提交，再重新标记该陈述。</translation>
    </message>
    <message>
        <source>Setting not saved</source>
        <translation>设置未保存</translation>
    </message>
</context>
</TS>
