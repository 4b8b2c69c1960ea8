<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DescentLab</name>
    <message>
        <source>${formula}$ cannot be shown. {cause}</source>
        <translation>${formula}$ 无法显示。{cause}</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(no caption)</source>
        <translation>（无说明）</translation>
    </message>
    <message>
        <source>- - best fit</source>
        <translation>- - 最佳拟合</translation>
    </message>
    <message>
        <source>--scenes needs a saved file that has scenes.</source>
        <translation>--scenes 需要一个含有场景的已保存文件。</translation>
    </message>
    <message>
        <source>--scenes takes “all”, or a number from 1 to {most}.</source>
        <translation>--scenes 后面应是“all”，或 1 到 {most} 之间的数。</translation>
    </message>
    <message>
        <source>--text-size must be from 0.5 to 2.</source>
        <translation>--text-size 必须在 0.5 到 2 之间。</translation>
    </message>
    <message>
        <source>--y-file goes with a table in FILE.</source>
        <translation>--y-file 要与 FILE 中的表格一起使用。</translation>
    </message>
    <message>
        <source>--{option} goes with --scenes.</source>
        <translation>--{option} 须与 --scenes 一起使用。</translation>
    </message>
    <message>
        <source>--{option} is for pictures and animations.</source>
        <translation>--{option} 只用于图片和动画。</translation>
    </message>
    <message>
        <source>--{option} needs data, and a landscape has none.</source>
        <translation>--{option} 需要数据，而地形没有数据。</translation>
    </message>
    <message>
        <source>A basin map needs a method that descends from a start and comes to rest.</source>
        <translation>吸引域图需要一种从起点下降并最终停下的方法。</translation>
    </message>
    <message>
        <source>A curve (made up)</source>
        <translation>一条曲线（虚构）</translation>
    </message>
    <message>
        <source>A function that this page needs is missing. “Start over” brings it back.</source>
        <translation>缺少本页需要的函数。单击“重做本页”可以恢复。</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A hypothesis is a line</source>
        <translation>假设是一条直线</translation>
    </message>
    <message>
        <source>A known mistake gives your numbers: {mistake}.</source>
        <translation>有一种已知错误恰好得出你的数字：{mistake}。</translation>
    </message>
    <message>
        <source>A landscape has the parameters θ₀ and θ₁, or one of them.</source>
        <translation>地形的参数是 θ₀ 和 θ₁，或其中之一。</translation>
    </message>
    <message>
        <source>A landscape&apos;s range must run from a lower number to a higher one.</source>
        <translation>地形范围的下限必须小于上限。</translation>
    </message>
    <message>
        <source>A line is too long: the limit is {limit:,} characters.</source>
        <translation>有一行太长：最多 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>A line needs at least two rows with numbers for x and y, and {file} has {rows}.</source>
        <translation>拟合直线至少需要两行 x 和 y 都是数字的数据。{file} 中这样的数据：{rows}。</translation>
    </message>
    <message>
        <source>A part of Descent Lab could not be loaded ({error}). Install it again.</source>
        <translation>Descent Lab 有一部分无法加载（{error}）。请重新安装。</translation>
    </message>
    <message>
        <source>A plain loop over {steps} steps would take very roughly {time}, so this leaps, as the app does. One update adds N @ state + b to the state, and squaring turns one update into 2, 4, 8 and so on.</source>
        <translation>用普通循环走 {steps} 步，粗略估计要 {time}，所以这里和程序一样跳着算。 一次更新给状态加上 N @ state + b；反复平方，就把 1 次更新变成 2 次、4 次、8 次……</translation>
    </message>
    <message>
        <source>A prediction needs one input for each feature: {size} here.</source>
        <translation>预测时每个特征都需要一个输入值：这里需要 {size} 个。</translation>
    </message>
    <message>
        <source>A ready-made talk</source>
        <translation>现成的讲稿</translation>
    </message>
    <message>
        <source>A scene holds up to {most} characters. Split this one.</source>
        <translation>一个场景最多容纳 {most} 个字符。请把它拆开。</translation>
    </message>
    <message>
        <source>A scene is what is on screen, with your words. PageDown and PageUp turn. F5 presents.</source>
        <translation>场景就是屏幕上的画面，加上你写的文字。PageDown 和 PageUp 翻页，F5 演示。</translation>
    </message>
    <message>
        <source>A scene&apos;s view is out of range.</source>
        <translation>某个场景的视角超出了范围。</translation>
    </message>
    <message>
        <source>A sheet is too large: it reaches row {rows:,} and column {columns:,}, and the limit is {limit:,} cells.</source>
        <translation>有一个工作表太大：它延伸到第 {rows:,} 行、第 {columns:,} 列，而上限是 {limit:,} 个单元格。</translation>
    </message>
    <message>
        <source>A spare copy of your changes could not be written. Please save them.</source>
        <translation>无法为你的修改写入备份，请及时保存。</translation>
    </message>
    <message>
        <source>A: right</source>
        <translation>A：正确</translation>
    </message>
    <message>
        <source>About Descent Lab</source>
        <translation>关于 Descent Lab</translation>
    </message>
    <message>
        <source>About {steps} steps from this start</source>
        <translation>从这个起点约需 {steps} 步</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>等高线横轴</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Add --meaning {name}=ROLE, with one of these: {roles}.</source>
        <translation>请加上 --meaning {name}=ROLE，ROLE 取以下之一：{roles}。</translation>
    </message>
    <message>
        <source>Add a lesson&apos;s page as a scene</source>
        <translation>把课程中的一页添加为场景</translation>
    </message>
    <message>
        <source>Add a scene first.</source>
        <translation>请先添加一个场景。</translation>
    </message>
    <message>
        <source>Add some points first.</source>
        <translation>请先添加一些数据点。</translation>
    </message>
    <message>
        <source>Add the cells above it, with their signs.</source>
        <translation>把上面各格连同正负号加起来。</translation>
    </message>
    <message>
        <source>Add this view</source>
        <translation>添加当前画面</translation>
    </message>
    <message>
        <source>Add this view as a scene</source>
        <translation>把当前画面添加为场景</translation>
    </message>
    <message>
        <source>Age (years)</source>
        <translation>房龄（年）</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>全部输入</translation>
    </message>
    <message>
        <source>All is right up to step {last}. Update {step} is the first to differ.</source>
        <translation>到第 {last} 步为止都对，第 {step} 次更新开始出现差异。</translation>
    </message>
    <message>
        <source>All the optimisers</source>
        <translation>所有优化器</translation>
    </message>
    <message>
        <source>All {number} inputs</source>
        <translation>全部 {number} 个输入</translation>
    </message>
    <message>
        <source>An array made from 0 and not 0.0 holds integers, and cuts the decimals off each new θ.</source>
        <translation>用 0 而不是 0.0 建的数组只能存整数，每个新 θ 的小数部分都会被截掉。</translation>
    </message>
    <message>
        <source>An axis must run from a lower number to a higher one.</source>
        <translation>坐标轴必须从较小的数到较大的数。</translation>
    </message>
    <message>
        <source>Animation (GIF)…</source>
        <translation>动画（GIF）…</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>选项 {number}</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>Any number above 0, such as 0.01, 1e-7 or 3/7</source>
        <translation>任何大于 0 的数，如 0.01、1e-7 或 3/7</translation>
    </message>
    <message>
        <source>As in the course</source>
        <translation>按课程的做法</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ask for a choice</source>
        <translation>出一道选择题</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <translation>出一道填数题</translation>
    </message>
    <message>
        <source>At (0, 0)</source>
        <translation>取 (0, 0)</translation>
    </message>
    <message>
        <source>At character {place}: {cause}</source>
        <translation>第 {place} 个字符处：{cause}</translation>
    </message>
    <message>
        <source>At most {most} features fit, counting each power as one.</source>
        <translation>最多容纳 {most} 个特征，每个幂算一个。</translation>
    </message>
    <message>
        <source>At most {most} runs can be compared.</source>
        <translation>最多可以对比 {most} 次运行。</translation>
    </message>
    <message>
        <source>At step {step} your θ is {theirs}, and the right θ is {right}.</source>
        <translation>第 {step} 步时，你的 θ 是 {theirs}，正确的 θ 是 {right}。</translation>
    </message>
    <message>
        <source>At step {step}, run {run} is still {distance} away in θ and {excess} higher in J.</source>
        <translation>在第 {step} 步，运行 {run} 的 θ 仍相距 {distance}，J 仍高出 {excess}。</translation>
    </message>
    <message>
        <source>At zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>At θ = {theta} your J is {theirs}, and the right J is {right}.</source>
        <translation>在 θ = {theta} 处，你的 J 是 {theirs}，正确的 J 是 {right}。</translation>
    </message>
    <message>
        <source>At θ = {theta} your slopes are {theirs}, and the right ones are {right}.</source>
        <translation>在 θ = {theta} 处，你的斜率是 {theirs}，正确的是 {right}。</translation>
    </message>
    <message>
        <source>B: wrong</source>
        <translation>B：错误</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Back to all panels</source>
        <translation>返回全部面板</translation>
    </message>
    <message>
        <source>Back to step 0 (Home)</source>
        <translation>回到第 0 步（Home）</translation>
    </message>
    <message>
        <source>Back to the data&apos;s own units</source>
        <translation>换算回数据的原始单位</translation>
    </message>
    <message>
        <source>Basin map</source>
        <translation>吸引域图</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Batch gradient descent</source>
        <translation>批量梯度下降</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Batch, mini-batch, stochastic</source>
        <translation>批量、小批量、随机</translation>
    </message>
    <message>
        <source>Bedrooms</source>
        <translation>卧室数</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>最佳拟合</translation>
    </message>
    <message>
        <source>Both programs make the first step from the start. The second changes θ₀ too early, and so takes its other slope of J at another place.</source>
        <translation>两个程序都从起点走第一步。第二个过早地改了 θ₀，于是 J 的另一个斜率是在别的位置求的。</translation>
    </message>
    <message>
        <source>Both slopes are taken at the old θ. The two moves add up to one step.</source>
        <translation>两个斜率都在旧的 θ 处求得。两个方向上的移动合起来就是一步。</translation>
    </message>
    <message>
        <source>Bouncing close to the best fit: the steps keep overshooting, so it never settles.</source>
        <translation>在最佳拟合附近来回弹跳：每一步都越过最低点，所以停不下来。</translation>
    </message>
    <message>
        <source>Bouncing, and not close: each step stays about α long. An α small enough to end close, such as {alpha}, would take about a million steps or more from this start.</source>
        <translation>来回弹跳，且并未接近：每一步的长度都约为 α。若 α 小到能停在最佳拟合附近（如 {alpha}），从这个起点出发约需一百万步或更多。</translation>
    </message>
    <message>
        <source>Bouncing: the steps keep overshooting, and it gets no closer.</source>
        <translation>来回弹跳：每一步都越过最低点，无法更接近。</translation>
    </message>
    <message>
        <source>Bring J below {cost} by step {step}.</source>
        <translation>在 {step} 步之内把 J 降到 {cost} 以下。</translation>
    </message>
    <message>
        <source>Bring the answer on screen, and take it.</source>
        <translation>请先让答案出现在屏幕上，再取用它。</translation>
    </message>
    <message>
        <source>But the loop only follows your gradient, and that is where the fault lies.</source>
        <translation>不过循环只是跟着你的梯度走，问题出在梯度里。</translation>
    </message>
    <message>
        <source>But these mistakes would agree to as many digits: {mistakes}.</source>
        <translation>但以下错误也会在这些位数上一致：{mistakes}。</translation>
    </message>
    <message>
        <source>But these mistakes would print the same digits: {mistakes}.</source>
        <translation>但下列错误也会输出同样的数字：{mistakes}。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot check yet</source>
        <translation>暂时无法检查</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Cells of column {column} read as missing: {count}, such as “{value}” on line {line}.</source>
        <translation>列 {column} 中按缺失处理的单元格有 {count} 个，如第 {line} 行的“{value}”。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check my homework</source>
        <translation>检查我的作业</translation>
    </message>
    <message>
        <source>Check my homework…</source>
        <translation>检查我的作业…</translation>
    </message>
    <message>
        <source>Check this answer</source>
        <translation>检查这个答案</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Choose a scene, or drag it to another place</source>
        <translation>选择一个场景，或把它拖到别的位置</translation>
    </message>
    <message>
        <source>Choose a start where J is below {cost}.</source>
        <translation>选一个使 J 低于 {cost} 的起点。</translation>
    </message>
    <message>
        <source>Choose an example, or a landscape with no data</source>
        <translation>选择一个示例，或一个不含数据的地形</translation>
    </message>
    <message>
        <source>Choose at least one feature.</source>
        <translation>请至少选择一个特征。</translation>
    </message>
    <message>
        <source>Choose the file that holds the test rows</source>
        <translation>选择存放测试集的文件</translation>
    </message>
    <message>
        <source>Choose the file that holds x</source>
        <translation>选择存放 x 的文件</translation>
    </message>
    <message>
        <source>Choose the file that holds y</source>
        <translation>选择存放 y 的文件</translation>
    </message>
    <message>
        <source>Choose the next run</source>
        <translation>选择下一个运行</translation>
    </message>
    <message>
        <source>Choose the y file…</source>
        <translation>选择 y 的文件…</translation>
    </message>
    <message>
        <source>Choose this answer</source>
        <translation>选择这个答案</translation>
    </message>
    <message>
        <source>Choose two different parameters of this model.</source>
        <translation>请选择此模型的两个不同参数。</translation>
    </message>
    <message>
        <source>Choose which number is asked for.</source>
        <translation>请选择要问的是哪个数。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Click anywhere to start there</source>
        <translation>单击任意位置，从那里出发</translation>
    </message>
    <message>
        <source>Click for what its symbols mean</source>
        <translation>单击可查看其中符号的含义</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message>
        <source>Close this pane</source>
        <translation>关闭此窗格</translation>
    </message>
    <message>
        <source>Close to the best fit. Each step follows only the rows that it reads, so J jitters.</source>
        <translation>已接近最佳拟合。每一步只依据它读到的那些行，所以 J 会上下抖动。</translation>
    </message>
    <message>
        <source>Code and printed steps are checked against batch descent with a fixed α.</source>
        <translation>代码和打印出的各步只能对照 α 固定的批量梯度下降来检查。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Column {column} is read as text because of the signs in “{value}” on line {line}. If they look garbled, give --encoding.</source>
        <translation>列 {column} 按文本读取，因为第 {line} 行的“{value}”含有无法识别的符号。如果是乱码，请用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>Column {column} is read as text, since its numbers do not all end alike ({endings}). If those are units, write the column in one unit.</source>
        <translation>第 {column} 列按文本读取，因为其中数字的后缀不一致（{endings}）。如果这些是单位，请把整列写成同一种单位。</translation>
    </message>
    <message>
        <source>Column {column} is read as text, though it has “{value}” on line {line}.</source>
        <translation>列 {column} 按文本读取，尽管它的第 {line} 行是“{value}”。</translation>
    </message>
    <message>
        <source>Column “{column}” has no numbers.</source>
        <translation>列“{column}”中没有数字。</translation>
    </message>
    <message>
        <source>Column “{column}” has no values.</source>
        <translation>列“{column}”没有任何值。</translation>
    </message>
    <message>
        <source>Column “{column}” is left out. {why}</source>
        <translation>已略去“{column}”列。{why}</translation>
    </message>
    <message>
        <source>Columns {first} and {second} are both called “{column}”: give the number of one.</source>
        <translation>第 {first} 列和第 {second} 列都叫“{column}”：请给出其中一列的编号。</translation>
    </message>
    <message>
        <source>Commas separate columns</source>
        <translation>逗号用来分隔各列</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>对比运行</translation>
    </message>
    <message>
        <source>Compare with the right answer and with common mistakes</source>
        <translation>与正确答案和常见错误比较</translation>
    </message>
    <message>
        <source>Compare your first steps with the right ones.</source>
        <translation>请把你的前几步与正确的结果比较一下。</translation>
    </message>
    <message>
        <source>Compare: changing {run}</source>
        <translation>对比：正在修改 {run}</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线图</translation>
    </message>
    <message>
        <source>Contours of J({first}, {second})</source>
        <translation>J({first}, {second}) 的等高线图</translation>
    </message>
    <message>
        <source>Converged, but there is no unique solution: {why}</source>
        <translation>已收敛，但解不唯一：{why}</translation>
    </message>
    <message>
        <source>Converged: h can no longer be told from the best fit.</source>
        <translation>已收敛：h 与最佳拟合已经看不出差别。</translation>
    </message>
    <message>
        <source>Copy as NumPy</source>
        <translation>复制为 NumPy 代码</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Copy the prediction</source>
        <translation>复制预测值</translation>
    </message>
    <message>
        <source>Copy θ</source>
        <translation>复制 θ</translation>
    </message>
    <message>
        <source>Count rows read, not steps</source>
        <translation>按读取的行数计，而非步数</translation>
    </message>
    <message>
        <source>Counting the steps…</source>
        <translation>正在计算步数…</translation>
    </message>
    <message>
        <source>Courses differ: choose yours</source>
        <translation>各门课程的做法不同，请选你的课程所用的</translation>
    </message>
    <message>
        <source>Crawling, not converged: the bowl is a long, narrow valley, and there are {steps} to go.</source>
        <translation>进展极慢，尚未收敛：碗形曲面是一条狭长的山谷，还需{steps}。</translation>
    </message>
    <message>
        <source>Crawling, not converged: there are {steps} to go.</source>
        <translation>进展极慢，尚未收敛：还需{steps}。</translation>
    </message>
    <message>
        <source>Crawling, not converged: α is very small, and there are {steps} to go.</source>
        <translation>进展极慢，尚未收敛：α 非常小，还需{steps}。</translation>
    </message>
    <message>
        <source>Crawling, with {steps} to go: α is so near its limit that the zigzag hardly shrinks.</source>
        <translation>进展极慢，还需{steps}：α 太接近上限，振荡几乎不减小。</translation>
    </message>
    <message>
        <source>Cut along the other parameter</source>
        <translation>沿另一个参数切开</translation>
    </message>
    <message>
        <source>Cyrillic (1251)</source>
        <translation>西里尔文（1251）</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Data (CSV)…</source>
        <translation>数据（CSV）…</translation>
    </message>
    <message>
        <source>Data (m = {m})</source>
        <translation>数据（m = {m}）</translation>
    </message>
    <message>
        <source>Data and hypothesis</source>
        <translation>数据与假设函数</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Dates such as “{value}” on line {line} could lie in either century, and their order does not tell. Write the years with four digits.</source>
        <translation>第 {line} 行的“{value}”等日期无法确定属于哪个世纪，从顺序也看不出来。请把年份写成四位数。</translation>
    </message>
    <message>
        <source>Dates such as “{value}” on line {line} have no year, so they are placed in {years}.</source>
        <translation>第 {line} 行的“{value}”等日期没有年份，暂按 {years} 年处理。</translation>
    </message>
    <message>
        <source>Day first (31/12/2020)</source>
        <translation>日在前（31/12/2020）</translation>
    </message>
    <message>
        <source>Decay D</source>
        <translation>衰减 D</translation>
    </message>
    <message>
        <source>Decimal comma (1.234,5)</source>
        <translation>以逗号作小数点（1.234,5）</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Decimal point (1,234.5)</source>
        <translation>以点作小数点（1,234.5）</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Delete the selected rows</source>
        <translation>删除选中的行</translation>
    </message>
    <message>
        <source>Delete this scene</source>
        <translation>删除此场景</translation>
    </message>
    <message>
        <source>Descend on (x − mean)/σ. θ and predictions are still given in the data&apos;s units too</source>
        <translation>在 (x − 均值)/σ 上做梯度下降。θ 和预测值仍会按数据的原始单位给出</translation>
    </message>
    <message>
        <source>Descending.</source>
        <translation>正在下降。</translation>
    </message>
    <message>
        <source>Descending. Each step follows only the rows that it reads, so J may rise now and then.</source>
        <translation>正在下降。每一步只依据它读到的那些行，所以 J 偶尔会上升。</translation>
    </message>
    <message>
        <source>Descending. The slope is flattening, so the steps shrink although α stays the same.</source>
        <translation>正在下降。坡度越来越缓，所以虽然 α 不变，步子却越来越小。</translation>
    </message>
    <message>
        <source>Descending. The slope is steepening, so the steps grow although α stays the same.</source>
        <translation>正在下降。坡度越来越陡，所以虽然 α 不变，步子却越来越大。</translation>
    </message>
    <message>
        <source>Descent Lab could not start.</source>
        <translation>Descent Lab 无法启动。</translation>
    </message>
    <message>
        <source>Descent Lab did not close properly last time, and kept your unsaved work.</source>
        <translation>Descent Lab 上次没有正常关闭，你未保存的内容已保留下来。</translation>
    </message>
    <message>
        <source>Descent Lab file</source>
        <translation>Descent Lab 文件</translation>
    </message>
    <message>
        <source>Descent Lab is in the applications menu. If you move its folder, add it again.</source>
        <translation>Descent Lab 已加入应用程序菜单。如果移动了它的文件夹，请重新添加。</translation>
    </message>
    <message>
        <source>Descent Lab is no longer in the applications menu.</source>
        <translation>Descent Lab 已从应用程序菜单中移除。</translation>
    </message>
    <message>
        <source>Descent Lab met an error that it did not expect, so what it shows may be out of date. Your work is still open: save it before you go on.</source>
        <translation>Descent Lab 遇到了意外错误，显示的内容可能没有更新。你的工作仍然打开着：请先保存再继续。</translation>
    </message>
    <message>
        <source>Descent Lab needs system libraries that are missing: {libraries}. On Debian or Ubuntu, install them with: sudo apt install {packages}</source>
        <translation>缺少 Descent Lab 所需的系统库：{libraries}。在 Debian 或 Ubuntu 上，可用这条命令安装：sudo apt install {packages}</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详细信息…</translation>
    </message>
    <message>
        <source>Diverged: α is above the limit of {limit}, so J grows without end.</source>
        <translation>已发散：α 超过了上限 {limit}，J 无限增大。</translation>
    </message>
    <message>
        <source>Diverging downhill: J falls past {cost} with no minimum on the way.</source>
        <translation>向下发散：J 已降到 {cost} 以下，沿途没有最小值。</translation>
    </message>
    <message>
        <source>Diverging: J grows a million times or more, because α is too large.</source>
        <translation>正在发散：α 太大，J 会增大一百万倍以上。</translation>
    </message>
    <message>
        <source>Diverging: α is above the limit of {limit}, so J will grow without end.</source>
        <translation>正在发散：α 超过了上限 {limit}，J 将无限增大。</translation>
    </message>
    <message>
        <source>Divide the sum above it by m.</source>
        <translation>把上面的和除以 m。</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>不再提示</translation>
    </message>
    <message>
        <source>Does not arrive from this start</source>
        <translation>从这个起点无法到达</translation>
    </message>
    <message>
        <source>Downhill arrows</source>
        <translation>下坡箭头</translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <translation>拖到任意一步</translation>
    </message>
    <message>
        <source>Drag to change α</source>
        <translation>拖动以改变 α</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>Drop one file, or two that hold x and y.</source>
        <translation>请拖入一个文件，或分别存放 x 和 y 的两个文件。</translation>
    </message>
    <message>
        <source>Each dot is a house. {line} predicts its price from its size.</source>
        <translation>每个点是一套房子。{line} 根据面积预测房价。</translation>
    </message>
    <message>
        <source>Each error must be multiplied by its own x before it is added to θ₁&apos;s sum.</source>
        <translation>每个误差要先乘以它自己的 x，再加到 θ₁ 的和里。</translation>
    </message>
    <message>
        <source>Each line is one parameter, as it stands at this step. Descent changes them all, though the contour can show only two.</source>
        <translation>每一行是一个参数在这一步的取值。梯度下降会改变所有参数，但等高线图只能显示其中两个。</translation>
    </message>
    <message>
        <source>Each line is one run, in the colour that it has in every picture. Click a run to make it the one that the settings change.</source>
        <translation>每一行是一次运行，颜色与它在各图中的颜色相同。单击某次运行后，设置就作用于它。</translation>
    </message>
    <message>
        <source>Each parameter gets the other&apos;s slope. Return them and use them in the same order.</source>
        <translation>两个参数拿到了对方的斜率。返回和使用它们的顺序要一致。</translation>
    </message>
    <message>
        <source>Each place on the floor is one θ, and the height above it is its cost J. Descent walks downhill on this surface, whose colours and levels are the contour&apos;s.</source>
        <translation>底面上的每个位置是一个 θ，其上方的高度就是它的代价 J。梯度下降沿这个曲面往下走，曲面的颜色和等高线与等高线图一致。</translation>
    </message>
    <message>
        <source>Each point is one row of the data, and the line is the hypothesis h for the current θ. The thin strokes are its errors, which J squares and adds up.</source>
        <translation>每个点是数据中的一行，那条线是当前 θ 对应的假设函数 h。细线段是它的误差，J 把这些误差平方后相加。</translation>
    </message>
    <message>
        <source>Each question is followed by its answer, and the picture shows it</source>
        <translation>每道题后面附上答案，图中也显示答案</translation>
    </message>
    <message>
        <source>Each row of X is a 1, and then x.</source>
        <translation>X 的每一行先是 1，然后是 x。</translation>
    </message>
    <message>
        <source>Each row replaces the sum instead of adding to it. Look for = where += was meant.</source>
        <translation>每一行都覆盖了总和，而不是加上去。看看是不是把 += 写成了 =。</translation>
    </message>
    <message>
        <source>Each run has a plot to itself, so that no path hides another. Click in any of them to start all the runs there.</source>
        <translation>每次运行各占一幅图，路径互不遮挡。在任一幅图中单击，所有运行都从那里出发。</translation>
    </message>
    <message>
        <source>Each slope is taken after the parameters above it have changed.</source>
        <translation>每个斜率都在它上面的参数更新之后才计算。</translation>
    </message>
    <message>
        <source>Each step overshoots the bottom, and lands higher than it began.</source>
        <translation>每一步都越过谷底，落点比出发点更高。</translation>
    </message>
    <message>
        <source>Each step still carries the sum of the step before. Set the sum to zero inside the loop.</source>
        <translation>每一步还带着上一步的和。请在循环里把和清零。</translation>
    </message>
    <message>
        <source>Each update is right, but the loop makes {made} of them, not {asked}.</source>
        <translation>每次更新都对，但循环更新了 {made} 次，而不是 {asked} 次。</translation>
    </message>
    <message>
        <source>Earlier lines</source>
        <translation>先前的直线</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Equal axis scales</source>
        <translation>两轴等比例</translation>
    </message>
    <message>
        <source>Error × x is the area of that rectangle, with the error&apos;s sign.</source>
        <translation>误差 × x 就是这个矩形的面积，正负号与误差相同。</translation>
    </message>
    <message>
        <source>Errors above and below the line cancel unless each is squared. Python writes that as ** 2.</source>
        <translation>不逐个平方，直线上方和下方的误差就会互相抵消。Python 里平方写作 ** 2。</translation>
    </message>
    <message>
        <source>Errors as lines</source>
        <translation>误差画成线段</translation>
    </message>
    <message>
        <source>Errors as squares</source>
        <translation>误差画成正方形</translation>
    </message>
    <message>
        <source>Every parameter gets the same slope. Without an axis, np.sum adds up a whole table.</source>
        <translation>每个参数得到的斜率都一样。不指定 axis 时，np.sum 会把整张表加起来。</translation>
    </message>
    <message>
        <source>Every slope comes from the old θ; then all change at once.</source>
        <translation>所有斜率都用旧的 θ 计算，然后同时更新。</translation>
    </message>
    <message>
        <source>Every step is the same as the first. h and the slopes must be worked out inside the loop.</source>
        <translation>每一步都和第一步一样。h 和斜率必须在循环里计算。</translation>
    </message>
    <message>
        <source>Every step reads all the rows. Play it, and watch the line settle as J falls.</source>
        <translation>每一步都要读取所有行。播放一下，看直线如何随着 J 的下降而稳定下来。</translation>
    </message>
    <message>
        <source>Every step that was printed is right, to the digits given.</source>
        <translation>就给出的位数而言，打印出的每一步都对。</translation>
    </message>
    <message>
        <source>Every update is right, but it never stops early.</source>
        <translation>每次更新都对，但它从不提前停下。</translation>
    </message>
    <message>
        <source>Every θ, with RMSE and R²</source>
        <translation>全部 θ，以及 RMSE 和 R²</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export a picture or an animation</source>
        <translation>导出图片或动画</translation>
    </message>
    <message>
        <source>Export the scenes</source>
        <translation>导出场景</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Fall faster than before</source>
        <translation>比刚才下降得更快</translation>
    </message>
    <message>
        <source>Feature x</source>
        <translation>特征 x</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Features and scaling</source>
        <translation>特征与缩放</translation>
    </message>
    <message>
        <source>Fewer inputs</source>
        <translation>收起输入</translation>
    </message>
    <message>
        <source>Figures from Andrew Ng&apos;s Stanford machine-learning course.</source>
        <translation>数据来自吴恩达（Andrew Ng）的斯坦福机器学习课程。</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>铺满窗口</translation>
    </message>
    <message>
        <source>Fill the window with</source>
        <translation>放大一个面板</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>First bring J as low as students must: move the start, change α or play.</source>
        <translation>请先把 J 降到要求学生达到的程度：移动起点、改变 α 或播放。</translation>
    </message>
    <message>
        <source>First sitting: understand it</source>
        <translation>第一部分：理解它</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Fit the view (F)</source>
        <translation>复位视图（F）</translation>
    </message>
    <message>
        <source>Fit the views</source>
        <translation>复位所有视图</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>楼层数</translation>
    </message>
    <message>
        <source>For a goal, change only the start, α and the step: students can do no more.</source>
        <translation>设定目标时只能改变起点、α 和步数：学生也只能改这些。</translation>
    </message>
    <message>
        <source>For a table whose values run along its rows</source>
        <translation>适用于数值横排的表格</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Formula for J</source>
        <translation>J 的公式</translation>
    </message>
    <message>
        <source>Four houses</source>
        <translation>四套房子</translation>
    </message>
    <message>
        <source>From 1 to {most} runs can be compared.</source>
        <translation>可以对比 1 到 {most} 次运行。</translation>
    </message>
    <message>
        <source>From a lesson</source>
        <translation>取自课程</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>From examples to predictions</source>
        <translation>从样本到预测</translation>
    </message>
    <message>
        <source>From line {line} on, each record seems to be wrapped over two lines. Put each on one line, or give --header-row 0 to read the lines as they are.</source>
        <translation>从第 {line} 行起，每条记录似乎都折成了两行。请把每条记录放在一行，或用 --header-row 0 按原样读取。</translation>
    </message>
    <message>
        <source>From line {line} there are more numbers than θ, which has {size} for the columns in use. Choose all your features, print θ alone, or name each number.</source>
        <translation>从第 {line} 行起，数的个数多于 θ：按当前所用的列，θ 有 {size} 个数。请选上全部特征，或只打印 θ，或给每个数标上名字。</translation>
    </message>
    <message>
        <source>From the old value, subtract α times the slope above.</source>
        <translation>用旧值减去 α 乘以上面的斜率。</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>GIF: the whole run, animated</source>
        <translation>GIF：整个运行过程的动画</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generate data</source>
        <translation>生成数据</translation>
    </message>
    <message>
        <source>Generate data…</source>
        <translation>生成数据…</translation>
    </message>
    <message>
        <source>Generated data</source>
        <translation>生成的数据</translation>
    </message>
    <message>
        <source>Give one of FILE, --example and --function.</source>
        <translation>请给出 FILE、--example 和 --function 中的一个。</translation>
    </message>
    <message>
        <source>Give only one of --answer, --trace and --code.</source>
        <translation>--answer、--trace 和 --code 只能给一个。</translation>
    </message>
    <message>
        <source>Give the --alpha and the --steps that your code used.</source>
        <translation>请给出你的代码所用的 --alpha 和 --steps。</translation>
    </message>
    <message>
        <source>Give the --alpha that your code used.</source>
        <translation>请给出你的代码所用的 --alpha。</translation>
    </message>
    <message>
        <source>Give the size as width × height in pixels, such as 1920x1080.</source>
        <translation>请按“宽 × 高”给出像素尺寸，如 1920x1080。</translation>
    </message>
    <message>
        <source>Give the θ or the J that your code printed.</source>
        <translation>请给出你的代码输出的 θ 或 J。</translation>
    </message>
    <message>
        <source>Giving both θ and J, with more digits, may tell them apart.</source>
        <translation>同时给出 θ 和 J，并多写几位数字，也许就能区分它们。</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续学习</translation>
    </message>
    <message>
        <source>Go on, once the task is done (PageDown)</source>
        <translation>完成任务后继续（PageDown）</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Going further</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Grow at every step</source>
        <translation>每一步都增大</translation>
    </message>
    <message>
        <source>Handout: one PDF, on A4</source>
        <translation>讲义：一个 A4 的 PDF</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>Here rounding errors are large beside θ or J, so the digits may differ from the app&apos;s.</source>
        <translation>这里的舍入误差相对于 θ 或 J 较大，所以结果的数字可能与程序显示的不同。</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Hide the curve with the answers</source>
        <translation>隐藏答案时也隐藏曲线</translation>
    </message>
    <message>
        <source>Hide the optimum, the best fit and the path to come until it is answered</source>
        <translation>作答之前隐藏最优解、最佳拟合和后续路径</translation>
    </message>
    <message>
        <source>Hide the optimum, the best fit, the path to come and the steps still needed (H)</source>
        <translation>隐藏最优解、最佳拟合、后续路径和还需要的步数（H）</translation>
    </message>
    <message>
        <source>Hide this panel</source>
        <translation>隐藏此面板</translation>
    </message>
    <message>
        <source>Highest x</source>
        <translation>x 的上限</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Himmelblau</source>
        <translation>Himmelblau 函数</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hovering close to the best fit: each row pulls its own way, so it never settles.</source>
        <translation>在最佳拟合附近徘徊：每一行都往各自的方向拉，所以停不下来。</translation>
    </message>
    <message>
        <source>Hovering: each row pulls its own way, so with α fixed it gets no closer.</source>
        <translation>徘徊：每一行都往各自的方向拉，所以 α 固定时无法更接近。</translation>
    </message>
    <message>
        <source>Hovering: the later passes came no closer than the earlier ones, although α is decaying.</source>
        <translation>徘徊：虽然 α 在衰减，后几轮并不比前几轮更接近。</translation>
    </message>
    <message>
        <source>Hovering: the same rows always make up the short last batch, so they count for too much, whatever α is.</source>
        <translation>徘徊：最后那个较小的批次总是同样几行，所以无论 α 取何值，它们的分量都过重。</translation>
    </message>
    <message>
        <source>Hovers from step {step} on</source>
        <translation>从第 {step} 步起开始徘徊</translation>
    </message>
    <message>
        <source>How large they are against the picture</source>
        <translation>它们相对于整幅图片的大小</translation>
    </message>
    <message>
        <source>How many rows are thrown far off the line</source>
        <translation>有多少行远离这条直线</translation>
    </message>
    <message>
        <source>How many updates your code makes</source>
        <translation>你的代码做了多少次更新</translation>
    </message>
    <message>
        <source>How much of the past is kept, from 0 to below 1</source>
        <translation>保留多少过去的信息：大于等于 0 且小于 1</translation>
    </message>
    <message>
        <source>How the table was read…</source>
        <translation>表格的读取方式…</translation>
    </message>
    <message>
        <source>How {file} is read</source>
        <translation>{file} 的读取方式</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>假设函数</translation>
    </message>
    <message>
        <source>If your code scales x, type the scaled θ</source>
        <translation>如果你的代码缩放了 x，请输入缩放后的 θ</translation>
    </message>
    <message>
        <source>In any language: one θ on each line, among any words</source>
        <translation>任何语言都行：每行一个 θ，可以夹杂文字</translation>
    </message>
    <message>
        <source>In {name} the values run along two rows: transpose them into columns, or give --no-transpose to read them as they are.</source>
        <translation>{name} 中的数值横排成两行：请把它们转置成列，或用 --no-transpose 按原样读取。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input x</source>
        <translation>输入 x</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>It chooses its own number of steps: {made}.</source>
        <translation>步数由它自己决定：{made} 步。</translation>
    </message>
    <message>
        <source>It could be {mistake}.</source>
        <translation>原因可能是{mistake}。</translation>
    </message>
    <message>
        <source>It gets {names} right.</source>
        <translation>{names} 是对的。</translation>
    </message>
    <message>
        <source>It has not settled in {steps} steps, which is as far ahead as the app looks.</source>
        <translation>{steps} 步之内仍未稳定下来，程序最多只往后算这么远。</translation>
    </message>
    <message>
        <source>It is not complete LaTeX.</source>
        <translation>这不是完整的 LaTeX。</translation>
    </message>
    <message>
        <source>It is too long. Split it into several.</source>
        <translation>它太长了。请拆成几个。</translation>
    </message>
    <message>
        <source>It matches other settings than these</source>
        <translation>与另一组设置相符</translation>
    </message>
    <message>
        <source>It may be right</source>
        <translation>可能是对的</translation>
    </message>
    <message>
        <source>It printed</source>
        <translation>打印的内容</translation>
    </message>
    <message>
        <source>It reads the rows from {file}.</source>
        <translation>代码会从 {file} 读取数据。</translation>
    </message>
    <message>
        <source>It returns an array of shape {shape}. J is one number, a sum over all the rows.</source>
        <translation>它返回了形状为 {shape} 的数组。J 是一个数，要对所有行求和。</translation>
    </message>
    <message>
        <source>It returns nothing. End it with return.</source>
        <translation>它没有返回值。请用 return 结束。</translation>
    </message>
    <message>
        <source>It returns the shape {shape}, where θ has {size} numbers.</source>
        <translation>返回值的形状是 {shape}，而 θ 有 {size} 个数。</translation>
    </message>
    <message>
        <source>It returns {times} times the slopes, and your loop makes up for that.</source>
        <translation>它返回的是斜率的 {times} 倍，你的循环抵消了这个倍数。</translation>
    </message>
    <message>
        <source>It sets α = {alpha} itself, and was judged with that.</source>
        <translation>它自己设定了 α = {alpha}，检查时就用这个值。</translation>
    </message>
    <message>
        <source>It starts from a θ of its own, {theta}, and was judged from there.</source>
        <translation>它从自己设定的 θ = {theta} 出发，检查也从那里开始。</translation>
    </message>
    <message>
        <source>It stops at step {step}, once it has converged.</source>
        <translation>它在第 {step} 步收敛后停下。</translation>
    </message>
    <message>
        <source>It stops at step {step}, where J has risen.</source>
        <translation>它在第 {step} 步停下，这时 J 上升了。</translation>
    </message>
    <message>
        <source>It stops by its own test at step {step}, where J is {cost} and still falling. A smaller tolerance would get closer to the best fit.</source>
        <translation>它按自己的条件在第 {step} 步停下，这时 J 是 {cost}，仍在下降。容差再小些会更接近最佳拟合。</translation>
    </message>
    <message>
        <source>It stops while J is still well above its lowest.</source>
        <translation>J 还远没降到最低，它就停下了。</translation>
    </message>
    <message>
        <source>Its braces do not pair up.</source>
        <translation>花括号不配对。</translation>
    </message>
    <message>
        <source>J = {train}; test J = {test}</source>
        <translation>J = {train}；测试集 J = {test}</translation>
    </message>
    <message>
        <source>J against the degree</source>
        <translation>J 与次数的关系</translation>
    </message>
    <message>
        <source>J along one parameter</source>
        <translation>J 随单个参数的变化</translation>
    </message>
    <message>
        <source>J along the other parameter</source>
        <translation>J 沿另一个参数的变化</translation>
    </message>
    <message>
        <source>J and its slopes at this step, row by row</source>
        <translation>逐行计算这一步的 J 及其斜率</translation>
    </message>
    <message>
        <source>J by degree</source>
        <translation>J 随次数的变化</translation>
    </message>
    <message>
        <source>J by rows read</source>
        <translation>J 随已读行数的变化</translation>
    </message>
    <message>
        <source>J by step</source>
        <translation>J 随步数的变化</translation>
    </message>
    <message>
        <source>J falls from {before} to {after}</source>
        <translation>J 从 {before} 降到 {after}</translation>
    </message>
    <message>
        <source>J has</source>
        <translation>J 的系数</translation>
    </message>
    <message>
        <source>J has {own} before the sum, but the slopes are those of a J with {used}.</source>
        <translation>J 在求和号前的系数是 {own}，但所用的斜率却来自系数为 {used} 的 J。</translation>
    </message>
    <message>
        <source>J is undefined</source>
        <translation>J 无定义</translation>
    </message>
    <message>
        <source>J is undefined at the start. Choose another.</source>
        <translation>J 在起点处没有定义。请另选一个起点。</translation>
    </message>
    <message>
        <source>J is undefined or too large everywhere between −4 and 4.</source>
        <translation>在 −4 到 4 之间，J 处处无定义或过大。</translation>
    </message>
    <message>
        <source>J is undefined there.</source>
        <translation>J 在那里没有定义。</translation>
    </message>
    <message>
        <source>J is {before}, and has no finite value after this step</source>
        <translation>J 为 {before}，这一步之后不再是有限值</translation>
    </message>
    <message>
        <source>J is {cost} at step {step}.</source>
        <translation>第 {step} 步时 J 为 {cost}。</translation>
    </message>
    <message>
        <source>J rises from {before} to {after}</source>
        <translation>J 从 {before} 升到 {after}</translation>
    </message>
    <message>
        <source>J stays at {before}, to the digits shown</source>
        <translation>在显示的位数内，J 保持为 {before}</translation>
    </message>
    <message>
        <source>J that it printed (optional)</source>
        <translation>它输出的 J（可不填）</translation>
    </message>
    <message>
        <source>J&apos;s slope</source>
        <translation>J 的斜率</translation>
    </message>
    <message>
        <source>J&apos;s slope along {name}</source>
        <translation>J 沿 {name} 方向的斜率</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Jump to the answer, with no α</source>
        <translation>直接得到答案，不需要 α</translation>
    </message>
    <message>
        <source>Just one</source>
        <translation>只留一个</translation>
    </message>
    <message>
        <source>Keep my changes</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Keep the current θ in every panel, with its J (P). A right-click on a plot pins and unpins too</source>
        <translation>在每个面板中标记当前的 θ 及其 J（P）。在图上右击也可以添加或取消标记</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>保留本次运行</translation>
    </message>
    <message>
        <source>Keep this run as it is, and change a copy</source>
        <translation>原样保留本次运行，在副本上修改</translation>
    </message>
    <message>
        <source>Keep what is on screen as a new scene</source>
        <translation>把屏幕上的内容保留为新场景</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Larger type</source>
        <translation>放大字号</translation>
    </message>
    <message>
        <source>Larger α</source>
        <translation>增大 α</translation>
    </message>
    <message>
        <source>Learning algorithm</source>
        <translation>学习算法</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>Leave out rows in another unit</source>
        <translation>略去单位不同的行</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Leave the lesson first.</source>
        <translation>请先退出课程。</translation>
    </message>
    <message>
        <source>Leave the questions, and change these scenes</source>
        <translation>退出答题，修改这些场景</translation>
    </message>
    <message>
        <source>Leave those rows out</source>
        <translation>略去这些行</translation>
    </message>
    <message>
        <source>Let α decay</source>
        <translation>让 α 衰减</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Light suits paper and most projectors</source>
        <translation>浅色适合打印和大多数投影仪</translation>
    </message>
    <message>
        <source>Line {line} is called Total but is not the sum of the others, so it is read as data.</source>
        <translation>第 {line} 行名为 Total，但并不是其他各行之和，所以按数据读取。</translation>
    </message>
    <message>
        <source>Line {line} is read as the header, though it has numbers.</source>
        <translation>第 {line} 行虽含有数字，仍按表头读取。</translation>
    </message>
    <message>
        <source>Line {line} is the header</source>
        <translation>第 {line} 行是表头</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns but the rows have {cells} cells, so a comma may lie inside a number. If not, give --header-row {line}, or --header-row 0 for no header.</source>
        <translation>第 {line} 行有 {names} 个列名，而各行有 {cells} 个单元格，所以数字中间可能含有逗号。如果不是，请指定 --header-row {line}；没有表头则用 --header-row 0。</translation>
    </message>
    <message>
        <source>Line {line} was read as step {step}: {values}.</source>
        <translation>第 {line} 行读作第 {step} 步：{values}。</translation>
    </message>
    <message>
        <source>Line {line}: {text}</source>
        <translation>第 {line} 行：{text}</translation>
    </message>
    <message>
        <source>Lines left out above the data: {lines}.</source>
        <translation>数据上方略去的行：{lines}。</translation>
    </message>
    <message>
        <source>Lines left out as totals or summaries: {lines}.</source>
        <translation>作为合计或汇总而略去的行：{lines}。</translation>
    </message>
    <message>
        <source>Lines left out below the data: {lines}.</source>
        <translation>数据下方略去的行：{lines}。</translation>
    </message>
    <message>
        <source>Lines read as missing, since their cells do not match the columns: {lines}.</source>
        <translation>因单元格与各列对不上而按缺失处理的行：{lines}。</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>载入文件</translation>
    </message>
    <message>
        <source>Logarithmic axes</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Look at what the loop counts, and at any test that stops it.</source>
        <translation>看看循环数的是什么，再看看让它停下的条件。</translation>
    </message>
    <message>
        <source>Lowest x</source>
        <translation>x 的下限</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>应用此修改</translation>
    </message>
    <message>
        <source>Many points (made up)</source>
        <translation>大量数据点（虚构）</translation>
    </message>
    <message>
        <source>Many theta fit equally well. This gives the shortest, in the data&apos;s own units.</source>
        <translation>有许多 theta 拟合得同样好。这里给出按数据的原始单位范数最小的那个。</translation>
    </message>
    <message>
        <source>Mark the right answer.</source>
        <translation>请标出正确选项。</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Menu entries are for Linux. On this system, make a shortcut to the program.</source>
        <translation>菜单项仅适用于 Linux。在本系统上，请为程序创建快捷方式。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Method: {name}</source>
        <translation>方法：{name}</translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Month first (12/31/2020)</source>
        <translation>月在前（12/31/2020）</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More columns, curves, scaling and test data</source>
        <translation>更多的列、曲线、缩放和测试数据</translation>
    </message>
    <message>
        <source>More panels</source>
        <translation>更多面板</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Move against the slope: {update}, here with α = 0.1.</source>
        <translation>朝斜率的反方向移动：{update}，这里 α = 0.1。</translation>
    </message>
    <message>
        <source>Move this scene down</source>
        <translation>把此场景下移</translation>
    </message>
    <message>
        <source>Move this scene up</source>
        <translation>把此场景上移</translation>
    </message>
    <message>
        <source>Move, add and delete points, or type them in a table</source>
        <translation>移动、添加、删除数据点，或在表格中输入</translation>
    </message>
    <message>
        <source>Multiply this row&apos;s error by its x.</source>
        <translation>把这一行的误差乘以它的 x。</translation>
    </message>
    <message>
        <source>Multiply this row&apos;s x by θ₁, and add θ₀.</source>
        <translation>把这一行的 x 乘以 θ₁，再加上 θ₀。</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>我的数据</translation>
    </message>
    <message>
        <source>My points</source>
        <translation>我的数据点</translation>
    </message>
    <message>
        <source>Name and unit:</source>
        <translation>名称和单位：</translation>
    </message>
    <message>
        <source>Name one file, or two that hold x and y: see descent-lab --help.</source>
        <translation>请给出一个文件，或分别存有 x 和 y 的两个文件：请看 descent-lab --help。</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>New empty plot</source>
        <translation>新建空白图</translation>
    </message>
    <message>
        <source>New to gradient descent? The lessons need only school algebra.</source>
        <translation>第一次接触梯度下降？只要会中学代数，就能跟着课程学。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next scene or page</source>
        <translation>下一个场景或下一页</translation>
    </message>
    <message>
        <source>No cost, gradient or loop was recognised. What is {name}?</source>
        <translation>没有认出代价函数、梯度或循环。{name} 是什么？</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>不画误差</translation>
    </message>
    <message>
        <source>No known mistake gives your numbers.</source>
        <translation>没有哪种已知错误能得出你的数字。</translation>
    </message>
    <message>
        <source>No known mistake overflows here. Look for a larger α, a division by zero or a missing value.</source>
        <translation>没有哪种已知错误会在这里溢出。请检查 α 是否更大、是否除以了零，或是否有缺失值。</translation>
    </message>
    <message>
        <source>No lesson is open.</source>
        <translation>当前没有打开课程。</translation>
    </message>
    <message>
        <source>No panel is showing. Choose some under View ▸ Panels.</source>
        <translation>当前没有显示任何面板。请在“视图 ▸ 面板”中选择。</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>不出题</translation>
    </message>
    <message>
        <source>No scaling, and a start at zero. Type your α at the left, and your steps below.</source>
        <translation>已设为不缩放、从零开始。请在左侧输入你的 α，在下方输入步数。</translation>
    </message>
    <message>
        <source>No scene had the data that was on screen, so it was kept as the last scene.</source>
        <translation>刚才屏幕上的数据不在任何场景中，已把它保留为最后一个场景。</translation>
    </message>
    <message>
        <source>No steps needed from this start</source>
        <translation>从这个起点无需再走</translation>
    </message>
    <message>
        <source>No unique solution: {why}</source>
        <translation>解不唯一：{why}</translation>
    </message>
    <message>
        <source>No θ was found. Print one θ on each line, with its {size} numbers.</source>
        <translation>没有找到 θ。请每行打印一个 θ，含它的 {size} 个数。</translation>
    </message>
    <message>
        <source>Nobody can answer input() here. Use the values that your function is given.</source>
        <translation>这里没有人能回答 input()。请使用传给函数的值。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Normal equation</source>
        <translation>正规方程</translation>
    </message>
    <message>
        <source>Not at rest within {steps} steps</source>
        <translation>{steps} 步内未停下</translation>
    </message>
    <message>
        <source>Not every surface is a bowl</source>
        <translation>并非每个曲面都是碗</translation>
    </message>
    <message>
        <source>Not scaled</source>
        <translation>未缩放</translation>
    </message>
    <message>
        <source>Not tried: {functions}.</source>
        <translation>未检查：{functions}。</translation>
    </message>
    <message>
        <source>Not yet. Compare what is drawn for your code with the right one.</source>
        <translation>还不对。把你的代码画出的结果和正确的比一比。</translation>
    </message>
    <message>
        <source>Not yet. {hint}</source>
        <translation>还不对。{hint}</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记号</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>总步数</translation>
    </message>
    <message>
        <source>Numbers must stay within ±1e100.</source>
        <translation>数值必须在 ±1e100 之内。</translation>
    </message>
    <message>
        <source>Of the line that the points scatter around</source>
        <translation>数据点散布在这条直线周围</translation>
    </message>
    <message>
        <source>Of {count} sheets, “{sheet}” is read.</source>
        <translation>共有 {count} 个工作表，读取的是“{sheet}”。</translation>
    </message>
    <message>
        <source>Of {steps} steps it holds a sample: each one up to step {dense}, then ever fewer, and the last.</source>
        <translation>共有 {steps} 步，文件中是抽样：前 {dense} 步每步都有，之后越来越稀，并包含最后一步。</translation>
    </message>
    <message>
        <source>On the whole screen (F5)</source>
        <translation>全屏演示（F5）</translation>
    </message>
    <message>
        <source>On these hills, the start decides the valley. Linear regression has no such trap.</source>
        <translation>在这片丘陵上，起点决定落入哪个山谷。线性回归没有这种陷阱。</translation>
    </message>
    <message>
        <source>On this data the numbers happen to be right, but on other data they are not.</source>
        <translation>在这份数据上结果碰巧是对的，换一份数据就不对了。</translation>
    </message>
    <message>
        <source>One calculation gives the answer: no α and no steps.</source>
        <translation>一次计算就得到答案：不需要 α，也不需要迭代。</translation>
    </message>
    <message>
        <source>One missing value turns every sum into nan. Leave those rows out first.</source>
        <translation>只要有一个缺失值，所有求和都会变成 nan。请先去掉这些行。</translation>
    </message>
    <message>
        <source>One of h and y has the shape (m, 1) and the other (m,), so NumPy makes m × m errors. Print the shape of your errors.</source>
        <translation>h 和 y 的形状一个是 (m, 1)，另一个是 (m,)，NumPy 于是算出 m × m 个误差。请打印误差的 shape 看看。</translation>
    </message>
    <message>
        <source>One of the sums is not divided by m.</source>
        <translation>有一个和没有除以 m。</translation>
    </message>
    <message>
        <source>One panel, or all that are showing</source>
        <translation>一个面板，或正在显示的所有面板</translation>
    </message>
    <message>
        <source>One parameter was changed before the next slope was taken. Work out every slope from the old θ first, then change all the parameters.</source>
        <translation>还没求下一个斜率，就先改了一个参数。应先用旧的 θ 算出所有斜率，再同时更新所有参数。</translation>
    </message>
    <message>
        <source>One step (→)</source>
        <translation>前进一步（→）</translation>
    </message>
    <message>
        <source>One step back (←)</source>
        <translation>后退一步（←）</translation>
    </message>
    <message>
        <source>One step downhill</source>
        <translation>向下走一步</translation>
    </message>
    <message>
        <source>One step from this start</source>
        <translation>从这个起点只需一步</translation>
    </message>
    <message>
        <source>Only imports, constants and functions were run. The rest of the top level was skipped.</source>
        <translation>只运行了导入语句、常量和函数，其余顶层代码已跳过。</translation>
    </message>
    <message>
        <source>Only the start was found. Paste the steps that follow it too.</source>
        <translation>只找到了起点。请把后面的各步也粘贴进来。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a table or a saved file</source>
        <translation>打开表格或已保存的文件</translation>
    </message>
    <message>
        <source>Open or paste a table first.</source>
        <translation>请先打开或粘贴一个表格。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open x and y from two files…</source>
        <translation>从两个文件打开 x 和 y…</translation>
    </message>
    <message>
        <source>Open your code</source>
        <translation>打开你的代码</translation>
    </message>
    <message>
        <source>Open your data, then type what your code used and what it printed.</source>
        <translation>先打开你的数据，再输入你的代码所用的设置和输出的结果。</translation>
    </message>
    <message>
        <source>Open your own .py or .ipynb. It is never written to.</source>
        <translation>打开你自己的 .py 或 .ipynb 文件。程序绝不会改写它。</translation>
    </message>
    <message>
        <source>Opening {file}… {percent}%</source>
        <translation>正在打开 {file}… {percent}%</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Options for this panel</source>
        <translation>此面板的选项</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Other data is on screen. Go back to this scene first.</source>
        <translation>屏幕上是别的数据。请先回到这个场景。</translation>
    </message>
    <message>
        <source>Other kinds of descent</source>
        <translation>其他种类的梯度下降</translation>
    </message>
    <message>
        <source>Others at</source>
        <translation>其余参数</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>离群点</translation>
    </message>
    <message>
        <source>PDF: vector, for print and LaTeX</source>
        <translation>PDF：矢量图，用于打印和 LaTeX</translation>
    </message>
    <message>
        <source>PNG: a picture for each scene</source>
        <translation>PNG：每个场景一张图</translation>
    </message>
    <message>
        <source>PNG: a picture for slides</source>
        <translation>PNG：用于幻灯片的图片</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>第 {page} 页，共 {pages} 页</translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation>面板选项</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Panels and keys</source>
        <translation>面板与按键</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Paste data</source>
        <translation>粘贴数据</translation>
    </message>
    <message>
        <source>Paste what a program printed…</source>
        <translation>粘贴程序的输出…</translation>
    </message>
    <message>
        <source>Pasted data</source>
        <translation>粘贴的数据</translation>
    </message>
    <message>
        <source>Path to come</source>
        <translation>后续路径</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Picture (PNG, SVG, PDF)…</source>
        <translation>图片（PNG、SVG、PDF）…</translation>
    </message>
    <message>
        <source>Pin this θ</source>
        <translation>标记此 θ</translation>
    </message>
    <message>
        <source>Plateau</source>
        <translation>高原</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>Play several runs together</source>
        <translation>同时播放多次运行</translation>
    </message>
    <message>
        <source>Plot y by</source>
        <translation>y 的对照量</translation>
    </message>
    <message>
        <source>Portland houses</source>
        <translation>波特兰房价</translation>
    </message>
    <message>
        <source>Portland houses in ft²</source>
        <translation>波特兰房价（平方英尺）</translation>
    </message>
    <message>
        <source>Portland with bedrooms</source>
        <translation>波特兰房价（含卧室数）</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predicted y</source>
        <translation>预测的 y</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>预览…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous scene or page</source>
        <translation>上一个场景或上一页</translation>
    </message>
    <message>
        <source>Price ($)</source>
        <translation>价格（美元）</translation>
    </message>
    <message>
        <source>Price ($1000)</source>
        <translation>价格（千美元）</translation>
    </message>
    <message>
        <source>Put “{letter}” outside the dollar signs.</source>
        <translation>请把“{letter}”放在 $ 号之外。</translation>
    </message>
    <message>
        <source>Python and notebooks</source>
        <translation>Python 文件和笔记本</translation>
    </message>
    <message>
        <source>Qt could not start ({error}). Unset QT_QPA_PLATFORM, or install Descent Lab again.</source>
        <translation>Qt 无法启动（{error}）。请清除环境变量 QT_QPA_PLATFORM，或重新安装 Descent Lab。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Raw and scaled, side by side</source>
        <translation>并排比较缩放前后</translation>
    </message>
    <message>
        <source>Read the lines as they are</source>
        <translation>按原样读取各行</translation>
    </message>
    <message>
        <source>Read the slope off the tangent, and mind its sign.</source>
        <translation>从切线上读出斜率，并留意它的正负号。</translation>
    </message>
    <message>
        <source>Ready. Press Step or Play.</source>
        <translation>准备就绪。请按“单步”或“播放”。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Remove all pins</source>
        <translation>清除所有标记</translation>
    </message>
    <message>
        <source>Remove all runs but the chosen one</source>
        <translation>只保留选中的运行，删除其余的</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>重命名列</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace this scene with what is on screen</source>
        <translation>用屏幕上的内容替换此场景</translation>
    </message>
    <message>
        <source>Replace {files}?</source>
        <translation>要替换 {files} 吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Return J, one number.</source>
        <translation>返回 J，一个数。</translation>
    </message>
    <message>
        <source>Return dj_dw, dj_db.</source>
        <translation>返回 dj_dw, dj_db。</translation>
    </message>
    <message>
        <source>Return the slope of J for each theta[j].</source>
        <translation>返回 J 对每个 theta[j] 的斜率。</translation>
    </message>
    <message>
        <source>Right code overflows here too, so nan or inf is what it prints.</source>
        <translation>正确的代码在这里也会溢出，所以同样输出 nan 或 inf。</translation>
    </message>
    <message>
        <source>Right to the digits given: {right}. Wrong: {wrong}.</source>
        <translation>就给出的位数而言，{right} 是对的，{wrong} 不对。</translation>
    </message>
    <message>
        <source>Right, to the digits given.</source>
        <translation>在所给的位数内是正确的。</translation>
    </message>
    <message>
        <source>Right, to the nine digits that are compared.</source>
        <translation>正确（比较了九位有效数字）。</translation>
    </message>
    <message>
        <source>Right. Times α, that sum would move θ m times too far.</source>
        <translation>对了。直接拿这个和乘以 α，θ 会走出应有距离的 m 倍。</translation>
    </message>
    <message>
        <source>Rosenbrock</source>
        <translation>Rosenbrock 函数</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐行计算</translation>
    </message>
    <message>
        <source>Row {line} of the sheet has a damaged cell.</source>
        <translation>工作表的第 {line} 行有损坏的单元格。</translation>
    </message>
    <message>
        <source>Row {which} has a missing value and is left out.</source>
        <translation>第 {which} 行含缺失值，已略去。</translation>
    </message>
    <message>
        <source>Rows held out for testing: {number}</source>
        <translation>留作测试集的行数：{number}</translation>
    </message>
    <message>
        <source>Rows kept out of training, to judge the fit by</source>
        <translation>不参与训练、用来检验拟合效果的行</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {number}</source>
        <translation>因含缺失值而略去的行数：{number}</translation>
    </message>
    <message>
        <source>Rows m</source>
        <translation>行数 m</translation>
    </message>
    <message>
        <source>Rows of data: {rows}.</source>
        <translation>数据行数：{rows}。</translation>
    </message>
    <message>
        <source>Rows read in each step</source>
        <translation>每一步读取的行数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run tries each function on the data, the start and the α on screen, and draws what it does on the right one.</source>
        <translation>单击“运行”，会用屏幕上的数据、起点和 α 逐个检查函数，并把结果画在正确结果上。</translation>
    </message>
    <message>
        <source>Run your code, with your own rights on this computer (Ctrl+Enter)</source>
        <translation>以你在这台电脑上的权限运行你的代码（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Run {run} has reached it too.</source>
        <translation>运行 {run} 也已到达这里。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>Runs side by side</source>
        <translation>并排比较各次运行</translation>
    </message>
    <message>
        <source>SVG: a picture for each scene</source>
        <translation>SVG：每个场景一张图</translation>
    </message>
    <message>
        <source>SVG: vector, for the web and for editing</source>
        <translation>SVG：矢量图，用于网页和再编辑</translation>
    </message>
    <message>
        <source>Saddle</source>
        <translation>马鞍面</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a copy of the code</source>
        <translation>保存代码副本</translation>
    </message>
    <message>
        <source>Save a copy of the code…</source>
        <translation>保存代码副本…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the data</source>
        <translation>保存数据</translation>
    </message>
    <message>
        <source>Save the rows</source>
        <translation>保存数据</translation>
    </message>
    <message>
        <source>Save the rows and copy…</source>
        <translation>保存数据并复制…</translation>
    </message>
    <message>
        <source>Save the steps</source>
        <translation>保存各步结果</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>已保存 {file}。</translation>
    </message>
    <message>
        <source>Saved {first} to {last}.</source>
        <translation>已保存 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Scale x by its range</source>
        <translation>按极差缩放 x</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>Scaled above; in the data&apos;s units θ = {theta}</source>
        <translation>以上为缩放后的值；按原始单位 θ = {theta}</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenes (PDF slides, handout)…</source>
        <translation>场景（PDF 幻灯片、讲义）…</translation>
    </message>
    <message>
        <source>Scenes are exported as they were saved. Leave out --{option}.</source>
        <translation>场景按保存时的样子导出。请去掉 --{option}。</translation>
    </message>
    <message>
        <source>Scenes…</source>
        <translation>场景…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Second sitting: write it</source>
        <translation>第二部分：写出它</translation>
    </message>
    <message>
        <source>See gradient descent on linear regression, step by step.</source>
        <translation>一步一步看线性回归的梯度下降。</translation>
    </message>
    <message>
        <source>See whether return is indented into the loop over the rows.</source>
        <translation>看看 return 是否缩进到了遍历各行的循环里。</translation>
    </message>
    <message>
        <source>See whether return is indented into the loop, or a test to stop holds at once.</source>
        <translation>看看 return 是否缩进到了循环里，或者停止条件是否一开始就成立。</translation>
    </message>
    <message>
        <source>See whether the loop counts from 0 and includes its end.</source>
        <translation>看看循环是否从 0 数起，又包含了终值。</translation>
    </message>
    <message>
        <source>See whether the loop starts at 1 and leaves out its end, or prints before it updates.</source>
        <translation>看看循环是否从 1 数起却不含终值，或者在更新之前就打印了。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Seen from above, the bowl is a contour plot: J is the same all along a ring.</source>
        <translation>从正上方看，碗就是等高线图：同一个圈上的 J 处处相等。</translation>
    </message>
    <message>
        <source>Send these details with a report of what you were doing</source>
        <translation>报告问题时，请附上这些信息并说明当时的操作</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Sequential</source>
        <translation>依次更新</translation>
    </message>
    <message>
        <source>Set a goal for J</source>
        <translation>为 J 设定目标</translation>
    </message>
    <message>
        <source>Set this page up afresh</source>
        <translation>把本页恢复到初始状态</translation>
    </message>
    <message>
        <source>Set up this comparison from the current start</source>
        <translation>从当前起点建立这组对比</translation>
    </message>
    <message>
        <source>Several known mistakes give your numbers.</source>
        <translation>有好几种已知错误都能得出你的数字。</translation>
    </message>
    <message>
        <source>Shapes given, as np.matrix: {shapes}.</source>
        <translation>传入的形状（np.matrix）：{shapes}。</translation>
    </message>
    <message>
        <source>Shapes given: {shapes}.</source>
        <translation>传入的形状：{shapes}。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show how each row adds to J and to its slopes</source>
        <translation>显示每一行对 J 及其斜率的贡献</translation>
    </message>
    <message>
        <source>Show in the applications menu</source>
        <translation>显示在应用程序菜单中</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Show or hide the other inputs</source>
        <translation>显示或隐藏其余输入</translation>
    </message>
    <message>
        <source>Show or hide this view</source>
        <translation>显示或隐藏此视图</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show the right numbers</source>
        <translation>显示正确的数值</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>打乱行的顺序</translation>
    </message>
    <message>
        <source>Simultaneous and sequential</source>
        <translation>同时更新与依次更新</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Size (1000 ft²)</source>
        <translation>面积（千平方英尺）</translation>
    </message>
    <message>
        <source>Size (ft²)</source>
        <translation>面积（平方英尺）</translation>
    </message>
    <message>
        <source>Slides or a handout, as a PDF</source>
        <translation>把幻灯片或讲义导出为 PDF</translation>
    </message>
    <message>
        <source>Slides: one PDF</source>
        <translation>幻灯片：一个 PDF</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Smaller type</source>
        <translation>缩小字号</translation>
    </message>
    <message>
        <source>Smaller α</source>
        <translation>减小 α</translation>
    </message>
    <message>
        <source>So it makes no use of the θ that it is given.</source>
        <translation>也就是说，它没有用到传入的 θ。</translation>
    </message>
    <message>
        <source>Solve: normal equation</source>
        <translation>用正规方程求解</translation>
    </message>
    <message>
        <source>Space play · ← → step · Home reset · + − change α · 1–6 one panel · H hide answers · PageDown, PageUp turn · [ ] size · Esc leave · point here for more</source>
        <translation>空格 播放 · ← → 单步 · Home 重置 · + − 调整 α · 1–6 单个面板 · H 隐藏答案 · PageDown、PageUp 翻页 · [ ] 字号 · Esc 退出 · 指向这里查看更多</translation>
    </message>
    <message>
        <source>Split the step into its parts</source>
        <translation>把这一步分解为分量</translation>
    </message>
    <message>
        <source>Square each error first, and then add them up.</source>
        <translation>先把每个误差平方，再相加。</translation>
    </message>
    <message>
        <source>Square each error, add up, and divide by 2m: {cost}.</source>
        <translation>把每个误差平方，相加，再除以 2m：{cost}。</translation>
    </message>
    <message>
        <source>Standardise</source>
        <translation>标准化</translation>
    </message>
    <message>
        <source>Standardise x</source>
        <translation>标准化 x</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start (scaled)</source>
        <translation>起点（缩放后）</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start at zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>开始第 1 课</translation>
    </message>
    <message>
        <source>Start of {name}</source>
        <translation>{name} 的初始值</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重做本页</translation>
    </message>
    <message>
        <source>Start with every parameter at 0, as the course does</source>
        <translation>像课程中那样，让每个参数都从 0 开始</translation>
    </message>
    <message>
        <source>Stationary at a local minimum: the slope is zero, and nothing nearby is lower.</source>
        <translation>停在局部最小值：斜率为零，附近没有更低的地方。</translation>
    </message>
    <message>
        <source>Stationary at a saddle: the slope is zero, yet some directions lead further down.</source>
        <translation>停在鞍点：斜率为零，但沿某些方向还能继续下降。</translation>
    </message>
    <message>
        <source>Stationary on a peak: the slope is zero, yet nothing nearby is higher.</source>
        <translation>停在峰顶：斜率为零，但附近没有更高的地方。</translation>
    </message>
    <message>
        <source>Stationary on flat ground: the slope is all but zero, so it hardly moves.</source>
        <translation>停在平地：斜率几乎为零，所以几乎不动。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Step number</source>
        <translation>当前步数</translation>
    </message>
    <message>
        <source>Step {step}: θ = {theta}, J = {cost}</source>
        <translation>第 {step} 步：θ = {theta}，J = {cost}</translation>
    </message>
    <message>
        <source>Step, play or click to the answer first. Students are shown that view once they have answered.</source>
        <translation>请先单步、播放或单击，得到答案。学生作答之后会看到这个画面。</translation>
    </message>
    <message>
        <source>Steps (CSV)…</source>
        <translation>各步结果（CSV）…</translation>
    </message>
    <message>
        <source>Steps read: {steps}.</source>
        <translation>读到的步：{steps}。</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopped at step {step}, as asked. It has not arrived yet.</source>
        <translation>已走完设定的 {step} 步，尚未收敛。</translation>
    </message>
    <message>
        <source>Such as 500 g in a column of kg. Leaving them out can bias the fit</source>
        <translation>例如以 kg 为单位的列中出现 500 g。略去这些行可能使拟合产生偏差</translation>
    </message>
    <message>
        <source>Swing the camera: from above, this is the contour</source>
        <translation>转动视角：从上往下看，它就是等高线图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables and saved files</source>
        <translation>表格和已保存的文件</translation>
    </message>
    <message>
        <source>Take care when you call {functions}: if one of y and θ is a column and the other flat, it runs and is wrong.</source>
        <translation>调用 {functions} 时要当心：如果 y 和 θ 一个是列向量、一个是一维数组，它不会报错，结果却是错的。</translation>
    </message>
    <message>
        <source>Take the answer from the screen</source>
        <translation>从屏幕上取答案</translation>
    </message>
    <message>
        <source>Take the scenes as a student</source>
        <translation>以学生身份学习这些场景</translation>
    </message>
    <message>
        <source>Take y from this row&apos;s h, and keep the sign.</source>
        <translation>用这一行的 h 减去 y，保留正负号。</translation>
    </message>
    <message>
        <source>Target y</source>
        <translation>目标 y</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Test seed</source>
        <translation>划分种子</translation>
    </message>
    <message>
        <source>Test: {figures}</source>
        <translation>测试集：{figures}</translation>
    </message>
    <message>
        <source>Text, with formulas between $ signs</source>
        <translation>正文，公式写在两个 $ 之间</translation>
    </message>
    <message>
        <source>That is not J&apos;s slope along this parameter.</source>
        <translation>这不是 J 沿这个参数方向的斜率。</translation>
    </message>
    <message>
        <source>That is not this column&apos;s sum.</source>
        <translation>这不是这一列的和。</translation>
    </message>
    <message>
        <source>That is not what these settings give: θ = {theta}, with J = {cost}.</source>
        <translation>这些设置得出的不是这个结果，而是 θ = {theta}，J = {cost}。</translation>
    </message>
    <message>
        <source>That is stochastic descent. Batch descent adds up all the rows first, and then updates θ once.</source>
        <translation>那是随机梯度下降。批量梯度下降先把所有行加起来，再更新一次 θ。</translation>
    </message>
    <message>
        <source>That is too much to read: the limit is 10 million characters.</source>
        <translation>内容太多：上限是 1000 万个字符。</translation>
    </message>
    <message>
        <source>That number has overflowed. Go back to an earlier step.</source>
        <translation>这个数已经溢出。请回到较早的一步。</translation>
    </message>
    <message>
        <source>That says nothing about the rest of your code. Check θ after step 1.</source>
        <translation>这并不能说明代码的其余部分是否正确。请检查第 1 步之后的 θ。</translation>
    </message>
    <message>
        <source>That slope of J asks for the move drawn on the contour plot.</source>
        <translation>J 的这个斜率，对应等高线图上画出的那段移动。</translation>
    </message>
    <message>
        <source>That was the last page.</source>
        <translation>这已是最后一页。</translation>
    </message>
    <message>
        <source>The Chinese translation is model-written.</source>
        <translation>中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>The NumPy code for this run, up to step {step}, is on the clipboard.</source>
        <translation>本次运行到第 {step} 步为止的 NumPy 代码已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The NumPy code is on the clipboard.</source>
        <translation>NumPy 代码已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The animation was not saved, since the language or the notation changed.</source>
        <translation>语言或记号已改变，因此动画没有保存。</translation>
    </message>
    <message>
        <source>The answer is {name}</source>
        <translation>答案是{name}</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>The answers are hidden. Where will it go?</source>
        <translation>答案已隐藏。它会走到哪里？</translation>
    </message>
    <message>
        <source>The app chose α = {alpha}, with no scaling.</source>
        <translation>程序选用了 α = {alpha}，未做缩放。</translation>
    </message>
    <message>
        <source>The app standardised x and chose α = {alpha}.</source>
        <translation>程序把 x 标准化，并选择了 α = {alpha}。</translation>
    </message>
    <message>
        <source>The automatic pace starts slowly, and ends any run in about ten seconds</source>
        <translation>自动速度先慢后快，任何运行都在十秒左右播完</translation>
    </message>
    <message>
        <source>The batch size must be at least 1.</source>
        <translation>批量大小至少为 1。</translation>
    </message>
    <message>
        <source>The bowl</source>
        <translation>碗形曲面</translation>
    </message>
    <message>
        <source>The code has changed since this run.</source>
        <translation>这次运行之后代码又改过了。</translation>
    </message>
    <message>
        <source>The column to predict</source>
        <translation>要预测的列</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The cost measures how badly it fits</source>
        <translation>代价衡量拟合得有多差</translation>
    </message>
    <message>
        <source>The date “{value}” on line {line} could start with the day or the month: say which with --day-first or --month-first.</source>
        <translation>第 {line} 行的日期“{value}”可能日在前，也可能月在前：请用 --day-first 或 --month-first 指明。</translation>
    </message>
    <message>
        <source>The decay must be 0 or more.</source>
        <translation>衰减必须大于等于 0。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点符号必须是点或逗号。</translation>
    </message>
    <message>
        <source>The degree must be from 1 to {most}.</source>
        <translation>次数必须在 1 到 {most} 之间。</translation>
    </message>
    <message>
        <source>The derivatives of this formula are nested too deeply for Python.</source>
        <translation>这个公式的导数嵌套太深，Python 无法处理。</translation>
    </message>
    <message>
        <source>The descent is right, but this θ is in the data&apos;s own units, and the scaled θ was asked for.</source>
        <translation>梯度下降是对的，但这个 θ 用的是数据的原始单位，而要求的是缩放后的 θ。</translation>
    </message>
    <message>
        <source>The descent is right, but this θ is the scaled one. Convert it to the data&apos;s own units.</source>
        <translation>梯度下降是对的，但这个 θ 是缩放后的。请把它换算成数据的原始单位。</translation>
    </message>
    <message>
        <source>The descent ran on the features as they are in the table. Scale them first.</source>
        <translation>梯度下降直接用了表格中的原始特征。请先缩放它们。</translation>
    </message>
    <message>
        <source>The display {name} does not answer. Start Descent Lab from a desktop or with ssh -X.</source>
        <translation>显示器 {name} 没有响应。请在桌面环境中或通过 ssh -X 启动 Descent Lab。</translation>
    </message>
    <message>
        <source>The factor before the sum of squares</source>
        <translation>平方和前面的系数</translation>
    </message>
    <message>
        <source>The feature; tick more under Features and scaling</source>
        <translation>用作特征的列；可在“特征与缩放”中勾选更多</translation>
    </message>
    <message>
        <source>The features are in reverse order: the first is {name}.</source>
        <translation>特征的顺序反了：第一个应为 {name}。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 1 GB, packed or unpacked.</source>
        <translation>文件太大：无论压缩与否，上限都是 1 GB。</translation>
    </message>
    <message>
        <source>The file&apos;s first lines</source>
        <translation>文件的前几行</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in {suffix}.</source>
        <translation>文件名必须以 {suffix} 结尾。</translation>
    </message>
    <message>
        <source>The final θ or J</source>
        <translation>最终的 θ 或 J</translation>
    </message>
    <message>
        <source>The finished code is in the editor. Press “Run” to see it work.</source>
        <translation>写好的代码已放进编辑器。单击“运行”看看效果。</translation>
    </message>
    <message>
        <source>The first four digits agree, so it may be rounding, as with 32-bit numbers.</source>
        <translation>前四位数字一致，所以可能是舍入误差，比如使用了 32 位浮点数。</translation>
    </message>
    <message>
        <source>The first row or the last is left out of the sum. In Python, range(m) counts from 0 to m − 1.</source>
        <translation>求和时漏掉了第一行或最后一行。Python 的 range(m) 从 0 数到 m − 1。</translation>
    </message>
    <message>
        <source>The fitted plane</source>
        <translation>拟合平面</translation>
    </message>
    <message>
        <source>The fitted plane in 3-D</source>
        <translation>三维拟合平面</translation>
    </message>
    <message>
        <source>The fitted surface</source>
        <translation>拟合曲面</translation>
    </message>
    <message>
        <source>The formula is nested too deeply: the limit is {most} levels.</source>
        <translation>公式嵌套太深：最多 {most} 层。</translation>
    </message>
    <message>
        <source>The formula is too long: the limit is {most} characters.</source>
        <translation>公式太长：最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>The formula must use t0 or t1.</source>
        <translation>公式中必须用到 t0 或 t1。</translation>
    </message>
    <message>
        <source>The formula uses a parameter that this landscape does not have.</source>
        <translation>公式用到了此地形没有的参数。</translation>
    </message>
    <message>
        <source>The function that is tried as {part}</source>
        <translation>当作{part}来检查的函数</translation>
    </message>
    <message>
        <source>The header is bold; grey cells are not used</source>
        <translation>粗体是表头；灰色的单元格不会用到</translation>
    </message>
    <message>
        <source>The header row must be a line from 1 to {limit:,}, or 0 for no header.</source>
        <translation>表头行必须在第 1 到第 {limit:,} 行之间；没有表头则为 0。</translation>
    </message>
    <message>
        <source>The kind of file</source>
        <translation>文件的类型</translation>
    </message>
    <message>
        <source>The learning algorithm turns the training set into a hypothesis h. After that, h alone turns any input into a prediction.</source>
        <translation>学习算法根据训练集得出假设函数 h。此后，只用 h 就能把任何输入变成预测值。</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The learning rate in your code</source>
        <translation>你的代码中的学习率</translation>
    </message>
    <message>
        <source>The learning rate α must be greater than 0.</source>
        <translation>学习率 α 必须大于 0。</translation>
    </message>
    <message>
        <source>The limit is so low because x reaches {size}; standardising x raises it.</source>
        <translation>上限这么低，是因为 x 大到 {size}；把 x 标准化可以提高上限。</translation>
    </message>
    <message>
        <source>The loop ends before it has got anywhere.</source>
        <translation>循环还没走多远就结束了。</translation>
    </message>
    <message>
        <source>The matrices X, XᵀX and Xᵀy</source>
        <translation>矩阵 X、XᵀX 和 Xᵀy</translation>
    </message>
    <message>
        <source>The menu could not be changed: {error}</source>
        <translation>无法修改菜单：{error}</translation>
    </message>
    <message>
        <source>The model has no intercept. Put a column of ones in front of the features.</source>
        <translation>模型没有截距。请在特征前面加上一列 1。</translation>
    </message>
    <message>
        <source>The next hint</source>
        <translation>下一条提示</translation>
    </message>
    <message>
        <source>The noise must be 0 or more.</source>
        <translation>噪声必须大于等于 0。</translation>
    </message>
    <message>
        <source>The normal equation gives θ = {theta} at once, with no α.</source>
        <translation>正规方程直接给出 θ = {theta}，不需要 α。</translation>
    </message>
    <message>
        <source>The number of outliers must be from 0 to m.</source>
        <translation>离群点的个数必须在 0 到 m 之间。</translation>
    </message>
    <message>
        <source>The number of steps must be from 0 to {most}.</source>
        <translation>步数必须在 0 到 {most} 之间。</translation>
    </message>
    <message>
        <source>The number that is asked for</source>
        <translation>要问的那个数</translation>
    </message>
    <message>
        <source>The numbers are right, but in another order. Give the intercept first.</source>
        <translation>数字是对的，但顺序不同。请把截距放在最前。</translation>
    </message>
    <message>
        <source>The numbers are right, but there is still a loop.</source>
        <translation>结果是对的，但还有循环。</translation>
    </message>
    <message>
        <source>The order in which rows are read</source>
        <translation>读取各行的顺序</translation>
    </message>
    <message>
        <source>The page before (PageUp)</source>
        <translation>回到上一页（PageUp）</translation>
    </message>
    <message>
        <source>The parameter along the contour&apos;s height, and of the cut</source>
        <translation>等高线图纵轴上的参数，也是截面图所用的参数</translation>
    </message>
    <message>
        <source>The parameter along the contour&apos;s width</source>
        <translation>等高线图横轴上的参数</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The point in “{value}” on line {line} is read as a decimal point. If it marks thousands, give --decimal ,</source>
        <translation>第 {line} 行“{value}”中的点按小数点读取。如果它是千位分隔符，请指定 --decimal ,</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题干</translation>
    </message>
    <message>
        <source>The quoted cell that starts in “{start}” spans {count} lines: the limit is {limit}.</source>
        <translation>从“{start}”开始的带引号单元格跨了 {count} 行：上限为 {limit} 行。</translation>
    </message>
    <message>
        <source>The right run: {status}</source>
        <translation>正确的运行：{status}</translation>
    </message>
    <message>
        <source>The run diverges, so it stops at step {step}.</source>
        <translation>运行发散，因此停在第 {step} 步。</translation>
    </message>
    <message>
        <source>The run stops at step {step}: J or its slope is undefined where it would go next.</source>
        <translation>运行停在第 {step} 步：在下一步要去的地方，J 或其斜率没有定义。</translation>
    </message>
    <message>
        <source>The same seed gives the same data</source>
        <translation>种子相同，数据就相同</translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles</source>
        <translation>种子相同，打乱的结果就相同</translation>
    </message>
    <message>
        <source>The same seed holds out the same rows</source>
        <translation>种子相同，留出的行就相同</translation>
    </message>
    <message>
        <source>The same start, but now α = 0.5.</source>
        <translation>起点不变，但现在 α = 0.5。</translation>
    </message>
    <message>
        <source>The same task once more</source>
        <translation>再做一道同类的题</translation>
    </message>
    <message>
        <source>The seed must be 0 or more.</source>
        <translation>种子必须大于等于 0。</translation>
    </message>
    <message>
        <source>The separator must be one character, “tab” or “space”, and not a quote.</source>
        <translation>分隔符必须是单个字符、“tab”或“space”，且不能是引号。</translation>
    </message>
    <message>
        <source>The share of test rows must be at least 0 and less than 1.</source>
        <translation>测试集的比例必须大于等于 0 且小于 1。</translation>
    </message>
    <message>
        <source>The shortest θ is shown.</source>
        <translation>显示的是范数最小的 θ。</translation>
    </message>
    <message>
        <source>The slopes are halved. Differentiating the square brings a factor of 2.</source>
        <translation>斜率只有应有的一半。对平方求导会带出一个 2。</translation>
    </message>
    <message>
        <source>The slopes are taken ahead, at θ + βv.</source>
        <translation>斜率在前方的 θ + βv 处计算。</translation>
    </message>
    <message>
        <source>The slopes are those of J on a batch B of rows.</source>
        <translation>斜率来自一批数据 B 上的 J。</translation>
    </message>
    <message>
        <source>The slopes are those of J on one row alone.</source>
        <translation>斜率只来自一行数据上的 J。</translation>
    </message>
    <message>
        <source>The square belongs to J alone. The slope takes the error itself, with its sign.</source>
        <translation>只有 J 里才平方。斜率用的是误差本身，带着正负号。</translation>
    </message>
    <message>
        <source>The standard deviation of the scatter</source>
        <translation>散布的标准差</translation>
    </message>
    <message>
        <source>The step has the wrong sign. Subtract α times the slope, and take the error as h − y.</source>
        <translation>更新的符号错了。应减去 α 乘以斜率，误差取 h − y。</translation>
    </message>
    <message>
        <source>The step numbers go back at line {line}. Paste one run only.</source>
        <translation>步数在第 {line} 行倒退了。请只粘贴一次运行的输出。</translation>
    </message>
    <message>
        <source>The steps of {function} cannot be followed. Keep θ in a variable called theta.</source>
        <translation>无法跟踪 {function} 的各步。请把 θ 放在名为 theta 的变量里。</translation>
    </message>
    <message>
        <source>The steps tell more than the end</source>
        <translation>每一步比最终结果更能说明问题</translation>
    </message>
    <message>
        <source>The sum is divided by a number of columns. m is the number of rows.</source>
        <translation>和被除以了列数。m 是行数。</translation>
    </message>
    <message>
        <source>The sum is divided by m twice.</source>
        <translation>和被 m 除了两次。</translation>
    </message>
    <message>
        <source>The sum is multiplied by m. 1 / 2 * m means m/2: put brackets around 2 * m.</source>
        <translation>和被乘以了 m。1 / 2 * m 的意思是 m/2：请给 2 * m 加上括号。</translation>
    </message>
    <message>
        <source>The surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>The table cannot grow past {most} rows.</source>
        <translation>表格不能超过 {most} 行。</translation>
    </message>
    <message>
        <source>The table has no such column.</source>
        <translation>表格中没有这一列。</translation>
    </message>
    <message>
        <source>The table is too large: the limit is {limit:,} cells.</source>
        <translation>表格太大：最多 {limit:,} 个单元格。</translation>
    </message>
    <message>
        <source>The table is too large: the limit is {limit:,} columns.</source>
        <translation>表格太大：最多 {limit:,} 列。</translation>
    </message>
    <message>
        <source>The table is too large: the limit is {limit:,} rows.</source>
        <translation>表格太大：最多 {limit:,} 行。</translation>
    </message>
    <message>
        <source>The test file {file} has no column “{name}”.</source>
        <translation>测试文件 {file} 中没有列“{name}”。</translation>
    </message>
    <message>
        <source>The time limit must be more than 0 seconds, and at most a day.</source>
        <translation>时限必须大于 0 秒，且不超过一天。</translation>
    </message>
    <message>
        <source>The unexpected error happened again.</source>
        <translation>又出现了意外错误。</translation>
    </message>
    <message>
        <source>The update rule</source>
        <translation>更新规则</translation>
    </message>
    <message>
        <source>The usual six panels</source>
        <translation>常用的六个面板</translation>
    </message>
    <message>
        <source>The values run along rows, so each row is read as a column. If that is wrong, give --no-transpose.</source>
        <translation>数值是横排的，所以每一行按一列读取。如果不对，请指定 --no-transpose。</translation>
    </message>
    <message>
        <source>The velocity v keeps a share β of the last step.</source>
        <translation>速度 v 按比例 β 保留上一步的移动。</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>整个视图</translation>
    </message>
    <message>
        <source>The width and the height must be from {least} to {most}.</source>
        <translation>宽和高必须在 {least} 到 {most} 之间。</translation>
    </message>
    <message>
        <source>The θ that your file starts from holds integers, and this loop keeps it in them.</source>
        <translation>你的文件里 θ 的初值是整数数组，而这个循环一直把 θ 存在其中。</translation>
    </message>
    <message>
        <source>There are too few digits to tell, so this does not count as right. Print three significant digits or more of each number.</source>
        <translation>位数太少，无法判断，所以不算正确。每个数请至少输出三位有效数字。</translation>
    </message>
    <message>
        <source>There are too many rows to write into the code. Save them, and it will read that file.</source>
        <translation>行数太多，无法直接写进代码。请先保存数据，代码会读取那个文件。</translation>
    </message>
    <message>
        <source>There is no column “{column}”. The numeric columns are: {names}.</source>
        <translation>没有名为“{column}”的列。数字列有：{names}。</translation>
    </message>
    <message>
        <source>There is no command {command}.</source>
        <translation>没有 {command} 这个命令。</translation>
    </message>
    <message>
        <source>There is no data to check the answer on.</source>
        <translation>没有可用来检查答案的数据。</translation>
    </message>
    <message>
        <source>There is no data yet. Click the plot to add points, or type them in the table.</source>
        <translation>还没有数据。单击图表添加数据点，或在表格中输入。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start Descent Lab from a desktop or with ssh -X, or use its commands fit, check and export, which need none.</source>
        <translation>没有可用来打开窗口的显示器。请在桌面环境中或通过 ssh -X 启动 Descent Lab，或使用不需要显示器的 fit、check 和 export 命令。</translation>
    </message>
    <message>
        <source>There is no example “{name}”. Try {known}.</source>
        <translation>没有名为“{name}”的示例。可以试试 {known}。</translation>
    </message>
    <message>
        <source>There is no file {path}.</source>
        <translation>文件 {path} 不存在。</translation>
    </message>
    <message>
        <source>There is no function to call. Put your loop in one, such as gradient_descent(X, y, theta, alpha, steps), or paste the steps that your program prints.</source>
        <translation>没有可调用的函数。请把循环放进函数里，例如 gradient_descent(X, y, theta, alpha, steps)，或者粘贴程序打印出的各步。</translation>
    </message>
    <message>
        <source>There is no header</source>
        <translation>没有表头</translation>
    </message>
    <message>
        <source>There is no method called “{name}”.</source>
        <translation>没有名为“{name}”的方法。</translation>
    </message>
    <message>
        <source>There is no panel “{name}”. Try {known}.</source>
        <translation>没有名为“{name}”的面板。可以试试 {known}。</translation>
    </message>
    <message>
        <source>There is no sheet “{sheet}”. The sheets are: {names}.</source>
        <translation>没有名为“{sheet}”的工作表。现有的工作表：{names}。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some cells from a spreadsheet first.</source>
        <translation>没有可粘贴的文本。请先从电子表格中复制一些单元格。</translation>
    </message>
    <message>
        <source>There is nothing to take back or do again.</source>
        <translation>没有可以撤销或重做的操作。</translation>
    </message>
    <message>
        <source>There is room for {most} pins.</source>
        <translation>最多只能有 {most} 个标记。</translation>
    </message>
    <message>
        <source>These are J&apos;s contours after scaling the features, with both axes to one scale. The rounder they are, the straighter descent heads for the minimum.</source>
        <translation>这是特征缩放之后 J 的等高线，两轴比例相同。等高线越圆，梯度下降就越笔直地奔向最小值。</translation>
    </message>
    <message>
        <source>These are J&apos;s contours for the features as they are, with both axes to one scale. The longer and thinner they are, the more steps descent needs.</source>
        <translation>这是特征未经缩放时 J 的等高线，两轴比例相同。等高线越狭长，梯度下降所需的步数越多。</translation>
    </message>
    <message>
        <source>These are the data&apos;s rows. Change a number, and every picture follows.</source>
        <translation>这是数据的各行。改动一个数，所有的图都会随之变化。</translation>
    </message>
    <message>
        <source>These are the formulas, and then the next update with its numbers filled in. Work one out by hand, and press Step to check it.</source>
        <translation>上面是公式，下面是代入数值后的下一次更新。先手算一次，再按“单步”核对。</translation>
    </message>
    <message>
        <source>These are the right steps for α = {theirs}, and α here is {alpha}. If your α is {alpha} too, look at the factor before the sum.</source>
        <translation>这些是 α = {theirs} 时的正确步骤，而这里的 α 是 {alpha}。如果你的 α 也是 {alpha}，请检查求和前的系数。</translation>
    </message>
    <message>
        <source>These globals were set from the data and settings here: {names}.</source>
        <translation>这些全局变量按这里的数据和设置赋了值：{names}。</translation>
    </message>
    <message>
        <source>These panels share one place</source>
        <translation>这些面板共用一个位置</translation>
    </message>
    <message>
        <source>These settings give θ = {theta}, where J overflows.</source>
        <translation>这些设置得出 θ = {theta}，此时 J 溢出。</translation>
    </message>
    <message>
        <source>These values or their powers are too large or small. Change the unit or the degree.</source>
        <translation>这些值或它们的幂太大或太小。请更换单位或改变次数。</translation>
    </message>
    <message>
        <source>They agree as closely as 32-bit numbers can.</source>
        <translation>在 32 位浮点数的精度内一致。</translation>
    </message>
    <message>
        <source>They were compared with batch descent from θ = {start} with α = {alpha}.</source>
        <translation>对照的是从 θ = {start} 出发、α = {alpha} 的批量梯度下降。</translation>
    </message>
    <message>
        <source>Third-party notices</source>
        <translation>第三方声明</translation>
    </message>
    <message>
        <source>This cannot be checked: many θ are equally good here. Give J alone.</source>
        <translation>无法检查：这里有许多 θ 同样好。请只给出 J。</translation>
    </message>
    <message>
        <source>This cannot be checked: rows are drawn at random here, and your code draws others. Use all the rows, in file order.</source>
        <translation>无法检查：这里的行是随机抽取的，而你的代码会抽到别的行。请按文件顺序使用所有行。</translation>
    </message>
    <message>
        <source>This cannot be checked: α is too large, and by this step rounding errors alone decide θ. Check an earlier step, such as step 1.</source>
        <translation>无法检查：α 太大，到这一步时 θ 完全由舍入误差决定。请检查更早的一步，例如第 1 步。</translation>
    </message>
    <message>
        <source>This cannot be read as Python.</source>
        <translation>无法按 Python 读取。</translation>
    </message>
    <message>
        <source>This could be right: by this step, rounding alone moves θ that far. Check an earlier step.</source>
        <translation>这有可能是对的：到这一步时，仅舍入误差就能让 θ 偏离这么多。请检查更早的一步。</translation>
    </message>
    <message>
        <source>This is J as one parameter changes and any others stay where they are. The tangent&apos;s slope is the derivative, and a plain step moves against it by α times as much.</source>
        <translation>这是只改变一个参数、其余参数不动时的 J。切线的斜率就是导数，普通的一步朝相反方向移动它的 α 倍。</translation>
    </message>
    <message>
        <source>This is J seen from above: each place is one θ, blue is low, and J is the same all along a line. Click a place to start descent there.</source>
        <translation>这是从上往下看到的 J：每个位置是一个 θ，蓝色表示低处，同一条线上的 J 处处相等。单击某个位置，梯度下降就从那里开始。</translation>
    </message>
    <message>
        <source>This is a good place for a break. Next comes “{stage}”.</source>
        <translation>现在正好可以休息一下。接下来是“{stage}”。</translation>
    </message>
    <message>
        <source>This is right for a course that defines J with {used} before the sum of squares. If yours does, choose that cost (Features and scaling ▸ J has, or --cost); if it has {own}, use that in J and in its slopes.</source>
        <translation>如果课程把 J 在求和号前的系数定义为 {used}，这就是对的。若你的课程如此，请选择该代价函数（特征与缩放 ▸ J 的系数，或 --cost）；若系数是 {own}，J 和它的斜率都应使用它。</translation>
    </message>
    <message>
        <source>This is right with x {scale}. If your course scales x so, choose that scaling here.</source>
        <translation>如果 x 的缩放方式是“{scale}”，这个结果是对的。如果你的课程这样缩放 x，请在这里选择它。</translation>
    </message>
    <message>
        <source>This is the best θ, but these settings have not reached it by this step.</source>
        <translation>这是最优的 θ，但按这些设置，到这一步还到不了那里。</translation>
    </message>
    <message>
        <source>This is the cost J after each step. In batch descent it falls at every step if α is small enough, so a rise means that α is too large.</source>
        <translation>这是每一步之后的代价 J。批量梯度下降中，只要 α 足够小，J 每一步都会下降，所以 J 上升说明 α 太大。</translation>
    </message>
    <message>
        <source>This is the cost of the best polynomial of each degree. More powers never raise the training J, so a rising test J is the sign of overfitting.</source>
        <translation>这是每种次数下最优多项式的代价。增加幂次绝不会使训练集的 J 变大，所以测试集的 J 上升就是过拟合的迹象。</translation>
    </message>
    <message>
        <source>This is the right answer</source>
        <translation>这是正确选项</translation>
    </message>
    <message>
        <source>This is the right θ for step {step}, not for step {asked}. Count your updates.</source>
        <translation>这是第 {step} 步的正确 θ，而不是第 {asked} 步的。请数一数更新了多少次。</translation>
    </message>
    <message>
        <source>This is the second cut through θ, across the first. The slopes of the two together are the gradient.</source>
        <translation>这是过 θ 的另一个截面，与第一个垂直。两个截面的斜率合起来就是梯度。</translation>
    </message>
    <message>
        <source>This is too large to save: the limits are 2 GB of data and 16 MB of settings and text.</source>
        <translation>内容太大，无法保存：数据的上限是 2 GB，设置和文字的上限是 16 MB。</translation>
    </message>
    <message>
        <source>This loop is slow: expect very roughly {time}.</source>
        <translation>这个循环很慢：粗略估计要 {time}。</translation>
    </message>
    <message>
        <source>This method works on rows of data, and a landscape has none.</source>
        <translation>这种方法要用到各行数据，而地形没有数据。</translation>
    </message>
    <message>
        <source>This model has {size} parameters, but θ has {given}.</source>
        <translation>此模型有 {size} 个参数，而 θ 有 {given} 个。</translation>
    </message>
    <message>
        <source>This needs data, and a landscape has none.</source>
        <translation>这需要数据，而地形没有数据。</translation>
    </message>
    <message>
        <source>This needs exactly two features.</source>
        <translation>这需要恰好两个特征。</translation>
    </message>
    <message>
        <source>This needs exactly two parameters.</source>
        <translation>这需要恰好两个参数。</translation>
    </message>
    <message>
        <source>This needs two parameters, and the model has one.</source>
        <translation>这需要两个参数，而模型只有一个。</translation>
    </message>
    <message>
        <source>This needs two runs or more.</source>
        <translation>这需要至少两次运行。</translation>
    </message>
    <message>
        <source>This page holds that still. Leave the lesson to change it.</source>
        <translation>本页固定了这项设置。退出课程后才能更改。</translation>
    </message>
    <message>
        <source>This problem magnifies rounding, which the app avoids, so the digits may differ.</source>
        <translation>这个问题会放大舍入误差，而程序避开了这一点，所以数字可能有出入。</translation>
    </message>
    <message>
        <source>This run ends at step {step}.</source>
        <translation>本次运行在第 {step} 步结束。</translation>
    </message>
    <message>
        <source>This run must take its steps one by one, so the limit is {most}.</source>
        <translation>本次运行只能逐步计算，因此最多 {most} 步。</translation>
    </message>
    <message>
        <source>This run takes no steps, so there is nothing to animate.</source>
        <translation>本次运行一步也不走，所以没有动画可导出。</translation>
    </message>
    <message>
        <source>This solves the normal equation without forming X.T @ X, which would lose too many digits.</source>
        <translation>这里求解正规方程时不计算 X.T @ X，否则会损失太多有效数字。</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>This was checked with {x} as x and {y} as y. Give --x once for each feature.</source>
        <translation>检查时以 {x} 为 x，以 {y} 为 y。每个特征都要用一次 --x 指定。</translation>
    </message>
    <message>
        <source>This α makes descent diverge: on this data it must stay below {limit}.</source>
        <translation>这个 α 会使梯度下降发散：对这份数据，它必须小于 {limit}。</translation>
    </message>
    <message>
        <source>Three houses</source>
        <translation>三套房子</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>三个点</translation>
    </message>
    <message>
        <source>Through the origin</source>
        <translation>经过原点</translation>
    </message>
    <message>
        <source>Tick the columns to use as features</source>
        <translation>勾选要用作特征的列</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>To be sure, check J at another θ as well, with no zero in it.</source>
        <translation>为了确认，请再换一个不含零的 θ 检查 J。</translation>
    </message>
    <message>
        <source>To be sure, check θ and J after step 2, with six digits or more.</source>
        <translation>想要确定，请检查第 2 步之后的 θ 和 J，至少给出六位数字。</translation>
    </message>
    <message>
        <source>Too few digits to tell</source>
        <translation>位数太少，无法判断</translation>
    </message>
    <message>
        <source>Training set</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Training: {figures}</source>
        <translation>训练集：{figures}</translation>
    </message>
    <message>
        <source>Transpose: rows become columns</source>
        <translation>转置：行变为列</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>再试一个</translation>
    </message>
    <message>
        <source>Try another if the names look garbled</source>
        <translation>如果列名是乱码，请换一种试试</translation>
    </message>
    <message>
        <source>Try with other numbers</source>
        <translation>换一组数再试</translation>
    </message>
    <message>
        <source>Two orders of one update</source>
        <translation>同一次更新的两种顺序</translation>
    </message>
    <message>
        <source>Two parameters make a bowl</source>
        <translation>两个参数构成一个碗</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>两个点</translation>
    </message>
    <message>
        <source>Two valleys</source>
        <translation>两个山谷</translation>
    </message>
    <message>
        <source>Type J in t0 and t1, with + − * / ^ and sin, cos, exp, log, sqrt, abs</source>
        <translation>用 t0 和 t1 写出 J，可用 + − * / ^ 以及 sin、cos、exp、log、sqrt、abs</translation>
    </message>
    <message>
        <source>Type a date as 2020-12-31.</source>
        <translation>请按 2020-12-31 的格式输入日期。</translation>
    </message>
    <message>
        <source>Type a number first.</source>
        <translation>请先输入一个数。</translation>
    </message>
    <message>
        <source>Type a number or a sum, then press Enter</source>
        <translation>输入一个数或算式，再按回车键</translation>
    </message>
    <message>
        <source>Type a number to take exactly that many steps; clear it to run until the end</source>
        <translation>输入一个数，就恰好走这么多步；清空则一直运行到结束</translation>
    </message>
    <message>
        <source>Type a step to go straight to it</source>
        <translation>输入步数，直接跳到那一步</translation>
    </message>
    <message>
        <source>Type an input under Predict first.</source>
        <translation>请先在“预测”下输入一个值。</translation>
    </message>
    <message>
        <source>Type and lines</source>
        <translation>文字和线条</translation>
    </message>
    <message>
        <source>Type in a cell; double-click a heading to rename it</source>
        <translation>在单元格中输入；双击列标题可重命名</translation>
    </message>
    <message>
        <source>Type the question.</source>
        <translation>请输入题干。</translation>
    </message>
    <message>
        <source>Type two answers at least.</source>
        <translation>请至少输入两个选项。</translation>
    </message>
    <message>
        <source>Type where this parameter starts, or click the contour</source>
        <translation>输入这个参数的初始值，或单击等高线图</translation>
    </message>
    <message>
        <source>Type x in the unit beside this field</source>
        <translation>按旁边注明的单位输入 x</translation>
    </message>
    <message>
        <source>Type your own J…</source>
        <translation>自己输入 J…</translation>
    </message>
    <message>
        <source>Under way. This step goes uphill, so J rises for now.</source>
        <translation>进行中。这一步是上坡，所以 J 暂时上升。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>统一码（UTF-16）</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>统一码（UTF-8）</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>等高线纵轴</translation>
    </message>
    <message>
        <source>Up to 1,000,000</source>
        <translation>最多 1,000,000</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update both at once</source>
        <translation>两个参数同时更新</translation>
    </message>
    <message>
        <source>Update theta this many times. Return it.</source>
        <translation>把 theta 更新 steps 次，然后返回它。</translation>
    </message>
    <message>
        <source>Update w and b this many times. Return w, b.</source>
        <translation>把 w 和 b 更新 steps 次，然后返回 w, b。</translation>
    </message>
    <message>
        <source>Use batch descent</source>
        <translation>改用批量梯度下降</translation>
    </message>
    <message>
        <source>Use each feature&apos;s powers up to this one</source>
        <translation>使用每个特征直到这一次数的各次幂</translation>
    </message>
    <message>
        <source>Use the normal equation</source>
        <translation>改用正规方程</translation>
    </message>
    <message>
        <source>Use the α that closes in fastest in the long run</source>
        <translation>使用长期来看收敛最快的 α</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>就这样读取</translation>
    </message>
    <message>
        <source>Use α = {alpha}</source>
        <translation>改用 α = {alpha}</translation>
    </message>
    <message>
        <source>Values near {size} are too large or too small to square. Change their unit so that they lie between 1e-100 and 1e100.</source>
        <translation>{size} 左右的数值太大或太小，无法求平方。请更换单位，使它们介于 1e-100 和 1e100 之间。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Western (1252)</source>
        <translation>西欧（1252）</translation>
    </message>
    <message>
        <source>What does this show?</source>
        <translation>这幅图表示什么？</translation>
    </message>
    <message>
        <source>What is {name} in {function}?</source>
        <translation>{function} 里的 {name} 是什么？</translation>
    </message>
    <message>
        <source>What is θ₁ after one step?</source>
        <translation>走一步之后 θ₁ 是多少？</translation>
    </message>
    <message>
        <source>What it returns is not made of numbers.</source>
        <translation>它返回的不是数。</translation>
    </message>
    <message>
        <source>What students are asked</source>
        <translation>向学生提的问题</translation>
    </message>
    <message>
        <source>What the data panel shows</source>
        <translation>数据面板显示的内容</translation>
    </message>
    <message>
        <source>What will J do?</source>
        <translation>J 会怎样变化？</translation>
    </message>
    <message>
        <source>What you have</source>
        <translation>你手头有什么</translation>
    </message>
    <message>
        <source>What you have learnt</source>
        <translation>本课要点</translation>
    </message>
    <message>
        <source>What your program printed</source>
        <translation>你的程序打印的内容</translation>
    </message>
    <message>
        <source>Where a run keeps bouncing, differences in rounding can grow until the two part ways.</source>
        <translation>如果运行一直来回弹跳，舍入上的差别会不断放大，最终两边的结果会不同。</translation>
    </message>
    <message>
        <source>Where the contour holds the other parameters</source>
        <translation>等高线图把其余参数固定在哪里</translation>
    </message>
    <message>
        <source>Where your code starts, the intercept first</source>
        <translation>你的代码从哪里出发，截距写在最前</translation>
    </message>
    <message>
        <source>Which of the two files holds x?</source>
        <translation>两个文件中，哪一个存放 x？</translation>
    </message>
    <message>
        <source>Why: shown with the answer</source>
        <translation>解析：与答案一起显示</translation>
    </message>
    <message>
        <source>Width × height in pixels; a PDF has 96 to the inch</source>
        <translation>宽 × 高，单位是像素；PDF 按每英寸 96 像素换算</translation>
    </message>
    <message>
        <source>With all its digits</source>
        <translation>写出全部位数</translation>
    </message>
    <message>
        <source>With all its digits, the intercept first</source>
        <translation>写出全部位数，截距在最前</translation>
    </message>
    <message>
        <source>With an intercept θ₀</source>
        <translation>带截距 θ₀</translation>
    </message>
    <message>
        <source>With no intercept: through the origin</source>
        <translation>不带截距：经过原点</translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation>附上答案</translation>
    </message>
    <message>
        <source>With these settings θ overflows before this step, so right code prints nan or inf.</source>
        <translation>在这些设置下，θ 在这一步之前就已溢出，所以正确的代码会输出 nan 或 inf。</translation>
    </message>
    <message>
        <source>With this method, up to {most} steps can be checked.</source>
        <translation>使用这种方法时，最多能检查 {most} 步。</translation>
    </message>
    <message>
        <source>With two features each row is a point in space, and the hypothesis is a surface among them. The upright strokes are its errors.</source>
        <translation>有两个特征时，每一行是空间中的一个点，假设函数是穿行其间的一个面。竖直的线段是它的误差。</translation>
    </message>
    <message>
        <source>Work out where the first step lands.</source>
        <translation>算一算第一步落在哪里。</translation>
    </message>
    <message>
        <source>Worked out from the file, unless you choose</source>
        <translation>除非你自己选择，否则根据文件自动判断</translation>
    </message>
    <message>
        <source>Working out the steps up to {step}: {percent}%. Reset cancels.</source>
        <translation>正在计算到第 {step} 步：{percent}%。按“重置”可取消。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Write NAME=ROLE, with one of these: {roles}.</source>
        <translation>请写成 NAME=ROLE，ROLE 取以下之一：{roles}。</translation>
    </message>
    <message>
        <source>Write it yourself</source>
        <translation>自己写代码</translation>
    </message>
    <message>
        <source>Write it yourself…</source>
        <translation>自己写代码…</translation>
    </message>
    <message>
        <source>Writing {file}…</source>
        <translation>正在写入 {file}…</translation>
    </message>
    <message>
        <source>Wrong too: {names}.</source>
        <translation>{names} 也不对。</translation>
    </message>
    <message>
        <source>X holds the data, with one row for each example and one column for each parameter. The normal equation finds the best θ from X and y with no steps at all.</source>
        <translation>X 存放数据，每个样本占一行，每个参数占一列。正规方程直接由 X 和 y 求出最优的 θ，无需迭代。</translation>
    </message>
    <message>
        <source>XᵀX has no inverse; the shortest θ is shown</source>
        <translation>XᵀX 不可逆；显示的是范数最小的 θ</translation>
    </message>
    <message>
        <source>XᵀXθ = Xᵀy</source>
        <translation>XᵀXθ = Xᵀy</translation>
    </message>
    <message>
        <source>XᵀXθ = Xᵀy; point at an entry</source>
        <translation>XᵀXθ = Xᵀy；指向元素可看说明</translation>
    </message>
    <message>
        <source>You are at lesson {number}, “{title}”, page {page}.</source>
        <translation>你学到了第 {number} 课“{title}”的第 {page} 页。</translation>
    </message>
    <message>
        <source>You have changed something since this check.</source>
        <translation>这次检查之后，填写的内容又改过了。</translation>
    </message>
    <message>
        <source>You stopped it.</source>
        <translation>你停止了运行。</translation>
    </message>
    <message>
        <source>Your J and your slopes must have the same factor before the sum, and they do not.</source>
        <translation>你的 J 和斜率在求和前的系数必须对应，现在却不对应。</translation>
    </message>
    <message>
        <source>Your J has {used} before the sum, as in some courses, so it was judged by that and not by {own}.</source>
        <translation>你的 J 在求和前的系数是 {used}，有些课程就是这样定义的，所以按它而不是按 {own} 来检查。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your changes are not saved. Save them first?</source>
        <translation>你的修改尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>你的代码</translation>
    </message>
    <message>
        <source>Your code asked for more than 2 GB of memory. Look at the shapes of your arrays.</source>
        <translation>你的代码要用的内存超过了 2 GB。请检查数组的形状。</translation>
    </message>
    <message>
        <source>Your code crashed Python, or ended it.</source>
        <translation>你的代码使 Python 崩溃或退出了。</translation>
    </message>
    <message>
        <source>Your code did not finish within {seconds} seconds. Look for a loop that never ends.</source>
        <translation>你的代码没有在 {seconds} 秒内结束。看看有没有死循环。</translation>
    </message>
    <message>
        <source>Your code uses {modules}, which is not here. Use NumPy and Python&apos;s own modules.</source>
        <translation>你的代码用到了 {modules}，这里没有。请使用 NumPy 和 Python 自带的模块。</translation>
    </message>
    <message>
        <source>Your error does not end on the line.</source>
        <translation>你的误差没有落在直线上。</translation>
    </message>
    <message>
        <source>Your error reaches from the point to the line.</source>
        <translation>你的误差正好从数据点连到直线。</translation>
    </message>
    <message>
        <source>Your features are {theirs}. NumPy&apos;s std divides by m unless given ddof=1; pandas, MATLAB and Octave divide by m − 1. Use the one that your course does, here and in your code.</source>
        <translation>你的特征的处理方式是“{theirs}”。NumPy 的 std 除以 m，除非指定 ddof=1；pandas、MATLAB 和 Octave 则除以 m − 1。请在这里和你的代码中都使用课程所用的那一种。</translation>
    </message>
    <message>
        <source>Your first update is already wrong.</source>
        <translation>第一次更新就错了。</translation>
    </message>
    <message>
        <source>Your first θ</source>
        <translation>你的初始 θ</translation>
    </message>
    <message>
        <source>Your h is not on the line.</source>
        <translation>你的 h 不在直线上。</translation>
    </message>
    <message>
        <source>Your h lies on the line.</source>
        <translation>你的 h 正好在直线上。</translation>
    </message>
    <message>
        <source>Your loop: θ := {theta}</source>
        <translation>你的循环：θ := {theta}</translation>
    </message>
    <message>
        <source>Your new value is not where its slope leads.</source>
        <translation>你的新值不在斜率所指的位置。</translation>
    </message>
    <message>
        <source>Your new value lies at the tip of its arrow.</source>
        <translation>你的新值正好在箭头的尖端。</translation>
    </message>
    <message>
        <source>Your number of steps</source>
        <translation>你的步数</translation>
    </message>
    <message>
        <source>Your numbers are also those of a J with {used} before the sum of squares, not {own}.</source>
        <translation>另外，你的数字对应的 J 在平方和前的系数是 {used}，而不是 {own}。</translation>
    </message>
    <message>
        <source>Your rectangle does not have the height of the error.</source>
        <translation>你的矩形的高不等于误差。</translation>
    </message>
    <message>
        <source>Your scaling of x</source>
        <translation>你对 x 的缩放</translation>
    </message>
    <message>
        <source>Your α</source>
        <translation>你的 α</translation>
    </message>
    <message>
        <source>Zigzagging: this step overshoots the lowest point in its direction.</source>
        <translation>振荡：这一步越过了所在方向上的最低点。</translation>
    </message>
    <message>
        <source>a * sign is missing after {name}.</source>
        <translation>{name} 后面缺少 * 号。</translation>
    </message>
    <message>
        <source>a constant column has no spread</source>
        <translation>常数列没有离散度</translation>
    </message>
    <message>
        <source>a cut at the current θ</source>
        <translation>当前 θ 处的截面</translation>
    </message>
    <message>
        <source>a cut at {held}</source>
        <translation>{held} 处的截面</translation>
    </message>
    <message>
        <source>a cut through the bowl at {held}</source>
        <translation>碗形曲面在 {held} 处的截面</translation>
    </message>
    <message>
        <source>a tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>about {steps} steps</source>
        <translation>约 {steps} 步</translation>
    </message>
    <message>
        <source>adding all the slopes together</source>
        <translation>把所有斜率加在了一起</translation>
    </message>
    <message>
        <source>all the parameters</source>
        <translation>全部参数</translation>
    </message>
    <message>
        <source>all zeros</source>
        <translation>全为零</translation>
    </message>
    <message>
        <source>alpha times the gradient is A @ theta - b</source>
        <translation>alpha 乘以梯度等于 A @ theta - b</translation>
    </message>
    <message>
        <source>and likewise for {names}</source>
        <translation>{names} 同理</translation>
    </message>
    <message>
        <source>area {value}</source>
        <translation>面积 {value}</translation>
    </message>
    <message>
        <source>arrows: downhill, not to scale</source>
        <translation>箭头指向下坡，长度不按比例</translation>
    </message>
    <message>
        <source>at each degree&apos;s best fit</source>
        <translation>取各次数下的最佳拟合</translation>
    </message>
    <message>
        <source>at the limit</source>
        <translation>恰在上限</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>automatic pace</source>
        <translation>自动速度</translation>
    </message>
    <message>
        <source>basin map: {percent}%</source>
        <translation>吸引域图：{percent}%</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>best, scaled</source>
        <translation>最优（缩放）</translation>
    </message>
    <message>
        <source>bouncing</source>
        <translation>来回弹跳</translation>
    </message>
    <message>
        <source>chooses the parameters</source>
        <translation>选出参数</translation>
    </message>
    <message>
        <source>click a run to change it</source>
        <translation>单击某次运行即可修改它</translation>
    </message>
    <message>
        <source>click to add, drag to move</source>
        <translation>单击添加，拖动可移动</translation>
    </message>
    <message>
        <source>click to start</source>
        <translation>单击设定起点</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>condition number {number}</source>
        <translation>条件数 {number}</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>crawling</source>
        <translation>进展极慢</translation>
    </message>
    <message>
        <source>current θ</source>
        <translation>取当前 θ</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>defining J with another factor</source>
        <translation>用另一个系数定义 J</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>descending</source>
        <translation>下降中</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>已发散</translation>
    </message>
    <message>
        <source>diverging</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>dividing by the wrong number</source>
        <translation>除错了数</translation>
    </message>
    <message>
        <source>drag to turn</source>
        <translation>拖动可旋转</translation>
    </message>
    <message>
        <source>error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>error {value}</source>
        <translation>误差 {value}</translation>
    </message>
    <message>
        <source>error × scaled {x}</source>
        <translation>误差 × 缩放后的 {x}</translation>
    </message>
    <message>
        <source>error × {x}</source>
        <translation>误差 × {x}</translation>
    </message>
    <message>
        <source>errors of {shown} rows</source>
        <translation>显示 {shown} 行的误差</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>fastest {alpha}</source>
        <translation>最快 {alpha}</translation>
    </message>
    <message>
        <source>fastest ≈ limit</source>
        <translation>最快 ≈ 上限</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>file order</source>
        <translation>按文件顺序</translation>
    </message>
    <message>
        <source>for one, α = {alpha} from θ = ({start})</source>
        <translation>例如 α = {alpha}，从 θ = ({start}) 出发</translation>
    </message>
    <message>
        <source>for one, θ = ({start})</source>
        <translation>例如 θ = ({start})</translation>
    </message>
    <message>
        <source>for {name}</source>
        <translation>对应 {name}</translation>
    </message>
    <message>
        <source>found: {value}</source>
        <translation>识别为：{value}</translation>
    </message>
    <message>
        <source>from a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>giving θ in the other units</source>
        <translation>用另一种单位给出 θ</translation>
    </message>
    <message>
        <source>giving θ₀ last</source>
        <translation>把 θ₀ 放在了最后</translation>
    </message>
    <message>
        <source>grey: not at rest in {steps} steps</source>
        <translation>灰色：{steps} 步内未停下</translation>
    </message>
    <message>
        <source>h = {value}</source>
        <translation>h 为 {value}</translation>
    </message>
    <message>
        <source>h is out of view</source>
        <translation>h 在视野之外</translation>
    </message>
    <message>
        <source>h(x)</source>
        <translation>h(x)</translation>
    </message>
    <message>
        <source>h(x) = θ₀ + θ₁x</source>
        <translation>h(x) = θ₀ + θ₁x</translation>
    </message>
    <message>
        <source>h(x) = θ₁x</source>
        <translation>h(x) = θ₁x</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>hold out test rows to see overfitting</source>
        <translation>留出测试集才能看到过拟合</translation>
    </message>
    <message>
        <source>hovering</source>
        <translation>徘徊</translation>
    </message>
    <message>
        <source>in the data&apos;s units</source>
        <translation>按数据的原始单位</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>keeping only the last row</source>
        <translation>只留下了最后一行</translation>
    </message>
    <message>
        <source>keeping rows with a missing value</source>
        <translation>保留了有缺失值的行</translation>
    </message>
    <message>
        <source>keeping θ in whole numbers</source>
        <translation>用整数存放 θ</translation>
    </message>
    <message>
        <source>larger</source>
        <translation>较大</translation>
    </message>
    <message>
        <source>leaving out both the ½ and the 1/m</source>
        <translation>同时漏掉了 ½ 和 1/m</translation>
    </message>
    <message>
        <source>leaving out the 1/m</source>
        <translation>漏掉了 1/m</translation>
    </message>
    <message>
        <source>leaving out the ½</source>
        <translation>漏掉了 ½</translation>
    </message>
    <message>
        <source>leaving out θ₀</source>
        <translation>漏掉了 θ₀</translation>
    </message>
    <message>
        <source>leaving the loop after one update</source>
        <translation>更新一次就跳出了循环</translation>
    </message>
    <message>
        <source>leaving x out of J&apos;s slope along θ₁</source>
        <translation>J 沿 θ₁ 方向的斜率里漏了 x</translation>
    </message>
    <message>
        <source>led astray by the gradient.</source>
        <translation>被梯度带偏了。</translation>
    </message>
    <message>
        <source>limit {alpha}</source>
        <translation>上限 {alpha}</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>line {line} of code cell {cell}</source>
        <translation>第 {cell} 个代码单元格的第 {line} 行</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>low J</source>
        <translation>J 低</translation>
    </message>
    <message>
        <source>lowest possible: {cost}</source>
        <translation>最小值：{cost}</translation>
    </message>
    <message>
        <source>lowest: {cost}</source>
        <translation>最小：{cost}</translation>
    </message>
    <message>
        <source>m must be from 2 to {most}.</source>
        <translation>m 必须在 2 到 {most} 之间。</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>never clearing the sum</source>
        <translation>和从不清零</translation>
    </message>
    <message>
        <source>never updating θ</source>
        <translation>从未更新 θ</translation>
    </message>
    <message>
        <source>new value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>not scaled</source>
        <translation>不缩放</translation>
    </message>
    <message>
        <source>not scaling the features</source>
        <translation>没有缩放特征</translation>
    </message>
    <message>
        <source>not squaring the errors</source>
        <translation>误差没有平方</translation>
    </message>
    <message>
        <source>not written yet.</source>
        <translation>还没写。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>now at {theta}</source>
        <translation>现在位于 {theta}</translation>
    </message>
    <message>
        <source>now, scaled</source>
        <translation>当前（缩放）</translation>
    </message>
    <message>
        <source>of</source>
        <translation>/</translation>
    </message>
    <message>
        <source>on the dashed line, h = y</source>
        <translation>虚线上 h = y</translation>
    </message>
    <message>
        <source>only one row</source>
        <translation>只有一行</translation>
    </message>
    <message>
        <source>other features at their means</source>
        <translation>其余特征取均值</translation>
    </message>
    <message>
        <source>other parameters held as they are now</source>
        <translation>其余参数固定在当前值</translation>
    </message>
    <message>
        <source>other parameters held at their best</source>
        <translation>其余参数固定在最优值</translation>
    </message>
    <message>
        <source>over {steps} steps</source>
        <translation>至少 {steps} 步</translation>
    </message>
    <message>
        <source>point: 1.5</source>
        <translation>点：1.5</translation>
    </message>
    <message>
        <source>reading only the first row</source>
        <translation>只读了第一行</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>right for other settings than these.</source>
        <translation>换一组设置才对。</translation>
    </message>
    <message>
        <source>right-click to delete</source>
        <translation>右键单击删除</translation>
    </message>
    <message>
        <source>right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>row {i} of y: {name}</source>
        <translation>y 的第 {i} 行：{name}</translation>
    </message>
    <message>
        <source>row {i}, feature {j}: {name}</source>
        <translation>第 {i} 行，特征 {j}：{name}</translation>
    </message>
    <message>
        <source>rows in a step, and steps in a pass</source>
        <translation>每步的行数，每轮的步数</translation>
    </message>
    <message>
        <source>rows of x and then y</source>
        <translation>每行先 x 后 y 的数据</translation>
    </message>
    <message>
        <source>rows read</source>
        <translation>已读行数</translation>
    </message>
    <message>
        <source>run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>s adds up the squares of the slope g; ε = 1e-8.</source>
        <translation>s 累加斜率 g 的平方；ε = 1e-8。</translation>
    </message>
    <message>
        <source>s is a running mean of the square of the slope g; ε = 1e-8.</source>
        <translation>s 是斜率 g 的平方的滑动平均；ε = 1e-8。</translation>
    </message>
    <message>
        <source>scaled by range</source>
        <translation>按极差缩放</translation>
    </message>
    <message>
        <source>scaling x first</source>
        <translation>先缩放了 x</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>shuffled</source>
        <translation>随机打乱</translation>
    </message>
    <message>
        <source>skipping a row</source>
        <translation>漏掉了一行</translation>
    </message>
    <message>
        <source>slope at {theta}: {slope}</source>
        <translation>{theta} 处的斜率：{slope}</translation>
    </message>
    <message>
        <source>slope {slope}</source>
        <translation>斜率 {slope}</translation>
    </message>
    <message>
        <source>slope {slope}, yet {name} moves left</source>
        <translation>斜率 {slope}，但 {name} 左移</translation>
    </message>
    <message>
        <source>slope {slope}, yet {name} moves right</source>
        <translation>斜率 {slope}，但 {name} 右移</translation>
    </message>
    <message>
        <source>slope {slope}: {name} moves left</source>
        <translation>斜率 {slope}：{name} 左移</translation>
    </message>
    <message>
        <source>slope {slope}: {name} moves right</source>
        <translation>斜率 {slope}：{name} 右移</translation>
    </message>
    <message>
        <source>slope {slope}: {name} stays</source>
        <translation>斜率 {slope}：{name} 不动</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>缓慢</translation>
    </message>
    <message>
        <source>smaller</source>
        <translation>较小</translation>
    </message>
    <message>
        <source>some columns repeat what others say ({names}).</source>
        <translation>有些列与其他列的信息重复（{names}）。</translation>
    </message>
    <message>
        <source>something is missing here, such as a bracket, a number or a * sign.</source>
        <translation>这里缺少内容，比如括号、数字或 * 号。</translation>
    </message>
    <message>
        <source>something to set to 0</source>
        <translation>设为 0 即可的量</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>square</source>
        <translation>平方</translation>
    </message>
    <message>
        <source>squaring the error in the slope</source>
        <translation>在斜率里把误差平方了</translation>
    </message>
    <message>
        <source>squaring the sum</source>
        <translation>先求和再平方</translation>
    </message>
    <message>
        <source>standardised first</source>
        <translation>先标准化再求幂</translation>
    </message>
    <message>
        <source>standardised, σ over m</source>
        <translation>标准化（总体标准差）</translation>
    </message>
    <message>
        <source>standardised, σ over m − 1</source>
        <translation>标准化（样本标准差）</translation>
    </message>
    <message>
        <source>stationary</source>
        <translation>停在驻点</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>step {step} · α = {alpha}</source>
        <translation>第 {step} 步 · α = {alpha}</translation>
    </message>
    <message>
        <source>step ×{times}</source>
        <translation>这一步 ×{times}</translation>
    </message>
    <message>
        <source>stepping uphill</source>
        <translation>朝上坡方向更新</translation>
    </message>
    <message>
        <source>stopping one step short</source>
        <translation>少走了一步</translation>
    </message>
    <message>
        <source>stops with an error.</source>
        <translation>运行出错。</translation>
    </message>
    <message>
        <source>subtracting arrays of different shapes</source>
        <translation>形状不同的数组相减</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>swapping the columns</source>
        <translation>把列弄反了</translation>
    </message>
    <message>
        <source>swapping the slopes</source>
        <translation>两个斜率弄反了</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>taking one step too many</source>
        <translation>多走了一步</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>the answers y</source>
        <translation>目标值 y</translation>
    </message>
    <message>
        <source>the app has {value}</source>
        <translation>程序中是 {value}</translation>
    </message>
    <message>
        <source>the best is not unique; the shortest is shown</source>
        <translation>最优解不唯一；显示的是范数最小的解</translation>
    </message>
    <message>
        <source>the cost</source>
        <translation>代价函数</translation>
    </message>
    <message>
        <source>the gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>the inputs x</source>
        <translation>输入 x</translation>
    </message>
    <message>
        <source>the intercept θ₀</source>
        <translation>截距 θ₀</translation>
    </message>
    <message>
        <source>the learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>the loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>the number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>the prediction</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>the slope θ₁</source>
        <translation>斜率 θ₁</translation>
    </message>
    <message>
        <source>the step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>the step on screen; the run goes on to {end}</source>
        <translation>屏幕上的这一步；整个运行到第 {end} 步结束</translation>
    </message>
    <message>
        <source>the sum over all rows of {one} × {other}</source>
        <translation>{one} × {other} 对所有行求和</translation>
    </message>
    <message>
        <source>the whole cost function</source>
        <translation>完整的代价函数</translation>
    </message>
    <message>
        <source>their best</source>
        <translation>取最优值</translation>
    </message>
    <message>
        <source>there are more parameters ({size}) than rows ({m}).</source>
        <translation>参数的个数（{size}）多于行数（{m}）。</translation>
    </message>
    <message>
        <source>these rows cannot tell all the powers of x apart.</source>
        <translation>这些行不足以区分 x 的各次幂。</translation>
    </message>
    <message>
        <source>true −∇J</source>
        <translation>正确的 −∇J</translation>
    </message>
    <message>
        <source>updating after each row</source>
        <translation>每读一行就更新</translation>
    </message>
    <message>
        <source>updating one parameter after the other</source>
        <translation>逐个依次更新参数</translation>
    </message>
    <message>
        <source>updating θ₀ last, with a slope taken anew</source>
        <translation>最后才更新 θ₀，而且重新求了斜率</translation>
    </message>
    <message>
        <source>using another α</source>
        <translation>用了别的 α</translation>
    </message>
    <message>
        <source>using the other σ</source>
        <translation>用了另一种 σ</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>v and s are running means of the slope and its square, corrected for starting at 0.</source>
        <translation>v 和 s 是斜率及其平方的滑动平均，并修正了从 0 开始的偏差。</translation>
    </message>
    <message>
        <source>with a question</source>
        <translation>含题目</translation>
    </message>
    <message>
        <source>working out h only once</source>
        <translation>h 只算了一次</translation>
    </message>
    <message>
        <source>wrong.</source>
        <translation>有错。</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>x and y have changed places: y is {name}.</source>
        <translation>x 和 y 的位置颠倒了：y 应为 {name}。</translation>
    </message>
    <message>
        <source>x is drawn evenly from this range</source>
        <translation>x 在此范围内均匀抽取</translation>
    </message>
    <message>
        <source>x must run from a lower number to a higher one.</source>
        <translation>x 的下限必须小于上限。</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>your J</source>
        <translation>你的 J</translation>
    </message>
    <message>
        <source>your J is out of view</source>
        <translation>你的 J 在视野之外</translation>
    </message>
    <message>
        <source>your slope</source>
        <translation>你的斜率</translation>
    </message>
    <message>
        <source>your −∇J</source>
        <translation>你的 −∇J</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>zigzagging</source>
        <translation>振荡</translation>
    </message>
    <message>
        <source>{examples}: {credit}</source>
        <translation>{examples}：{credit}</translation>
    </message>
    <message>
        <source>{file} could not be opened: {cause}.</source>
        <translation>无法打开 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{file} could not be written: {cause}.</source>
        <translation>无法写入 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{file} has one column of numbers, and a fit needs x and y.</source>
        <translation>{file} 只有一列数字，而拟合需要 x 和 y。</translation>
    </message>
    <message>
        <source>{file} has too much code: the limit is 200,000 characters.</source>
        <translation>{file} 的代码太多：上限是 200,000 个字符。</translation>
    </message>
    <message>
        <source>{file} holds the data. Choose another name.</source>
        <translation>{file} 是正在使用的数据文件。请另取一个名字。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a Descent Lab file.</source>
        <translation>{file} 已损坏，或者不是 Descent Lab 文件。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a Jupyter notebook.</source>
        <translation>{file} 已损坏，或者不是 Jupyter 笔记本。</translation>
    </message>
    <message>
        <source>{file} is not text.</source>
        <translation>{file} 不是文本。</translation>
    </message>
    <message>
        <source>{file} is too large: the limit is {most} MB.</source>
        <translation>{file} 太大：上限是 {most} MB。</translation>
    </message>
    <message>
        <source>{file} is too large: the limits are 2 GB of data and 16 MB of settings and text.</source>
        <translation>{file} 太大：数据的上限是 2 GB，设置和文字的上限是 16 MB。</translation>
    </message>
    <message>
        <source>{file} is your own file, which is never written to. Choose another name.</source>
        <translation>{file} 是你自己的文件，程序绝不会改写它。请换一个名字。</translation>
    </message>
    <message>
        <source>{file} was changed by another window or program. Replacing it loses those changes.</source>
        <translation>{file} 已被另一个窗口或程序修改。覆盖它会丢失那些修改。</translation>
    </message>
    <message>
        <source>{file} was saved by a newer Descent Lab. Update the app to open it.</source>
        <translation>{file} 是用更新版本的 Descent Lab 保存的。请升级程序后再打开。</translation>
    </message>
    <message>
        <source>{file} was saved by another program, and you have changed the code here too.</source>
        <translation>别的程序保存了 {file}，而你在这里也改过代码。</translation>
    </message>
    <message>
        <source>{function} has an intercept, and this model has none.</source>
        <translation>{function} 带有截距，而当前模型没有。</translation>
    </message>
    <message>
        <source>{function}: {verdict}</source>
        <translation>{function}：{verdict}</translation>
    </message>
    <message>
        <source>{mistake} in J alone</source>
        <translation>只在 J 中{mistake}</translation>
    </message>
    <message>
        <source>{mistake} in the slopes alone</source>
        <translation>只在斜率中{mistake}</translation>
    </message>
    <message>
        <source>{m} examples</source>
        <translation>{m} 个样本</translation>
    </message>
    <message>
        <source>{m} rows, drawn as a density</source>
        <translation>共 {m} 行，以密度图显示</translation>
    </message>
    <message>
        <source>{name} (scaled)</source>
        <translation>{name}（缩放后）</translation>
    </message>
    <message>
        <source>{name} becomes nan or inf.</source>
        <translation>{name} 变成了 nan 或 inf。</translation>
    </message>
    <message>
        <source>{name} could be one column with decimal commas: if so give --decimal , and if not give --separator ,</source>
        <translation>{name} 可能只有一列，并以逗号作小数点：如果是，请指定 --decimal , ；如果不是，请指定 --separator ,</translation>
    </message>
    <message>
        <source>{name} does not move.</source>
        <translation>{name} 没有动。</translation>
    </message>
    <message>
        <source>{name} ends too high.</source>
        <translation>{name} 偏大。</translation>
    </message>
    <message>
        <source>{name} ends too low.</source>
        <translation>{name} 偏小。</translation>
    </message>
    <message>
        <source>{name} has no column of numbers.</source>
        <translation>{name} 中没有数字列。</translation>
    </message>
    <message>
        <source>{name} has no numbers below line {line}.</source>
        <translation>{name} 在第 {line} 行之后没有数字。</translation>
    </message>
    <message>
        <source>{name} has no table of numbers in its first {lines:,} lines, the limit for a preamble. If one starts later, give its line with --header-row.</source>
        <translation>{name} 的前 {lines:,} 行中没有数值表格，已达到表前说明的行数上限。如果表格在后面，请用 --header-row 指定表头所在的行。</translation>
    </message>
    <message>
        <source>{name} has the shape {shape}, and a table needs rows and columns.</source>
        <translation>{name} 的形状是 {shape}，而表格需要由行和列组成。</translation>
    </message>
    <message>
        <source>{name} has too few columns of numbers: x and y need one each.</source>
        <translation>{name} 的数字列太少：x 和 y 各需要一列。</translation>
    </message>
    <message>
        <source>{name} in the data&apos;s units</source>
        <translation>{name}（数据的原始单位）</translation>
    </message>
    <message>
        <source>{name} is HTML, XML, JSON or a document, not a table: save it as CSV.</source>
        <translation>{name} 是 HTML、XML、JSON 或文档，不是表格：请把它另存为 CSV。</translation>
    </message>
    <message>
        <source>{name} is a binary file, not a table. If it is text, name its encoding with --encoding.</source>
        <translation>{name} 是二进制文件，不是表格。如果它是文本，请用 --encoding 指定编码。</translation>
    </message>
    <message>
        <source>{name} is damaged, or holds Python objects and not an array of numbers.</source>
        <translation>{name} 已损坏，或者存放的是 Python 对象而不是数值数组。</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not an xlsx, xls or ods workbook.</source>
        <translation>{name} 已损坏，或者不是 xlsx、xls 或 ods 工作簿。</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} 是空的。</translation>
    </message>
    <message>
        <source>{name} is in the {format} format, which is not read. Convert it first: {command}</source>
        <translation>{name} 是 {format} 格式，无法读取。请先转换：{command}</translation>
    </message>
    <message>
        <source>{name} is not in the encoding “{encoding}”.</source>
        <translation>{name} 的编码不是“{encoding}”。</translation>
    </message>
    <message>
        <source>{name} is protected by a password.</source>
        <translation>{name} 有密码保护。</translation>
    </message>
    <message>
        <source>{name} is the same in every row, so J has a flat valley.</source>
        <translation>{name} 在每一行都相同，所以 J 有一条平坦的谷底。</translation>
    </message>
    <message>
        <source>{name} is {label}</source>
        <translation>{name} 是 {label}</translation>
    </message>
    <message>
        <source>{name} is {label}, in days since {date}</source>
        <translation>{name} 是 {label}，以自 {date} 起的天数计</translation>
    </message>
    <message>
        <source>{name} moves the right distance, but the wrong way.</source>
        <translation>{name} 移动的距离对，方向却反了。</translation>
    </message>
    <message>
        <source>{name} moves the wrong way, and {times} times as far as it should.</source>
        <translation>{name} 移动的方向反了，距离是应有的 {times} 倍。</translation>
    </message>
    <message>
        <source>{name} moves {times} times as far as it should.</source>
        <translation>{name} 移动的距离是应有的 {times} 倍。</translation>
    </message>
    <message>
        <source>{name} takes one number in brackets.</source>
        <translation>{name} 后面的括号里应有一个数。</translation>
    </message>
    <message>
        <source>{name} takes two numbers in brackets.</source>
        <translation>{name} 后面的括号里应有两个数。</translation>
    </message>
    <message>
        <source>{name}, actual</source>
        <translation>{name}，实际值</translation>
    </message>
    <message>
        <source>{name}, edited</source>
        <translation>{name}（已编辑）</translation>
    </message>
    <message>
        <source>{name}, predicted</source>
        <translation>{name}，预测值</translation>
    </message>
    <message>
        <source>{number} hours</source>
        <translation>{number} 小时</translation>
    </message>
    <message>
        <source>{number} minutes</source>
        <translation>{number} 分钟</translation>
    </message>
    <message>
        <source>{number} rows have a missing value and are left out: {which}.</source>
        <translation>有 {number} 行含缺失值，已略去：{which}。</translation>
    </message>
    <message>
        <source>{number} seconds</source>
        <translation>{number} 秒</translation>
    </message>
    <message>
        <source>{option} is not an option here: see descent-lab --help.</source>
        <translation>这里不能使用选项 {option}：请看 descent-lab --help。</translation>
    </message>
    <message>
        <source>{pace} per second</source>
        <translation>每秒 {pace} 步</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>{path} is a device or a pipe, not a file.</source>
        <translation>{path} 是设备或管道，不是文件。</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>{shown} of {m} rows shown</source>
        <translation>显示 {m} 行中的 {shown} 行</translation>
    </message>
    <message>
        <source>{sign} is a full-width sign, which Python does not take.</source>
        <translation>{sign} 是全角符号，Python 不接受。请改用英文半角符号。</translation>
    </message>
    <message>
        <source>{steps}, reading row {rows}</source>
        <translation>{steps}，读取第 {rows} 行</translation>
    </message>
    <message>
        <source>{task} {percent}%</source>
        <translation>{task} {percent}%</translation>
    </message>
    <message>
        <source>{text} is too large: numbers must stay within ±1e100.</source>
        <translation>{text} 太大：数值必须在 ±1e100 之内。</translation>
    </message>
    <message>
        <source>{what} comes out as nan or inf.</source>
        <translation>{what}算出来是 nan 或 inf。</translation>
    </message>
    <message>
        <source>{what} has the right size, but the wrong sign.</source>
        <translation>{what}大小对，符号却反了。</translation>
    </message>
    <message>
        <source>{what} is wrong, and not by one constant factor.</source>
        <translation>{what}不对，而且差的不是一个固定的倍数。</translation>
    </message>
    <message>
        <source>{what} is {times} times the right one.</source>
        <translation>{what}是正确值的 {times} 倍。</translation>
    </message>
    <message>
        <source>{what} is {value} whatever θ is.</source>
        <translation>不论 θ 取什么，{what}都是 {value}。</translation>
    </message>
    <message>
        <source>{x_name} has {x_rows} rows but {y_name} has {y_rows}: they must match row for row.</source>
        <translation>{x_name} 有 {x_rows} 行，而 {y_name} 有 {y_rows} 行：两者必须逐行对应。</translation>
    </message>
    <message>
        <source>α = {alpha}, near the largest that never overshoots</source>
        <translation>α = {alpha}，接近不会越过最低点的最大值</translation>
    </message>
    <message>
        <source>α = {alpha}, {steps} steps</source>
        <translation>α = {alpha}，{steps} 步</translation>
    </message>
    <message>
        <source>α at step k is α/(1 + Dk)</source>
        <translation>第 k 步的学习率为 α/(1 + Dk)</translation>
    </message>
    <message>
        <source>α is above the limit of {limit}. From this start, what grows is rounding error.</source>
        <translation>α 超过了上限 {limit}。从这个起点出发，不断增大的是舍入误差。</translation>
    </message>
    <message>
        <source>α is too large for this data</source>
        <translation>对这些数据来说 α 太大</translation>
    </message>
    <message>
        <source>α too small, right, too large</source>
        <translation>α 太小、合适、太大</translation>
    </message>
    <message>
        <source>β must be at least 0 and less than 1.</source>
        <translation>β 必须大于等于 0 且小于 1。</translation>
    </message>
    <message>
        <source>θ</source>
        <translation>θ</translation>
    </message>
    <message>
        <source>θ at each step, as printed</source>
        <translation>打印出的每一步的 θ</translation>
    </message>
    <message>
        <source>θ is out of view</source>
        <translation>θ 在视野之外</translation>
    </message>
    <message>
        <source>θ is right to the digits given, but these settings give J = {cost}.</source>
        <translation>θ 在所给的位数内是正确的，但这些设置得出 J = {cost}。</translation>
    </message>
    <message>
        <source>θ is right, but J has {used} before the sum, where it should have {own}.</source>
        <translation>θ 是对的，但 J 在求和号前的系数是 {used}，而它应该是 {own}。</translation>
    </message>
    <message>
        <source>θ is right, but J was taken before the last update. Work J out again after the loop.</source>
        <translation>θ 是对的，但 J 是在最后一次更新之前算的。请在循环结束后重新计算 J。</translation>
    </message>
    <message>
        <source>θ is wrong at step {step}. The fault begins after step {last}, and no step between is known.</source>
        <translation>第 {step} 步的 θ 不对。问题出在第 {last} 步之后，但中间各步都不知道。</translation>
    </message>
    <message>
        <source>θ never moved. See that the new θ is stored under the name that the loop reads and returns. In C, C++ and Java, look too for 1/m with a whole m, which is 0.</source>
        <translation>θ 从未移动。请确认新的 θ 存进了循环读取并返回的那个变量。在 C、C++ 和 Java 里还要注意：m 是整数时，1/m 等于 0。</translation>
    </message>
    <message>
        <source>θ never moved: this is where it started.</source>
        <translation>θ 从未移动：这就是它的起点。</translation>
    </message>
    <message>
        <source>θ that your code printed</source>
        <translation>你的代码输出的 θ</translation>
    </message>
    <message>
        <source>θ₀, θ₁</source>
        <translation>θ₀, θ₁</translation>
    </message>
    <message>
        <source>θ₁ was changed before J&apos;s slope along θ₀ was taken. Work out every slope from the old θ first, then change all the parameters.</source>
        <translation>求 J 沿 θ₀ 方向的斜率之前，θ₁ 已经被改掉了。应先用旧的 θ 算出所有斜率，再同时更新所有参数。</translation>
    </message>
    <message>
        <source>“{encoding}” is not a known text encoding.</source>
        <translation>“{encoding}”不是已知的文本编码。</translation>
    </message>
    <message>
        <source>“{name}” is not known. Use {known}.</source>
        <translation>无法识别“{name}”。可以使用 {known}。</translation>
    </message>
    <message>
        <source>“{text}” can be read two ways: type {whole} or {decimal}.</source>
        <translation>“{text}”有两种读法：请输入 {whole} 或 {decimal}。</translation>
    </message>
    <message>
        <source>“{text}” has no meaning here.</source>
        <translation>“{text}”在这里没有意义。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数字。</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number from 0 up.</source>
        <translation>“{text}”不是非负整数。</translation>
    </message>
    <message>
        <source>“{value}” on line {line} could be one number or several: say which with --separator , (several), --decimal , (one, with decimals) or --separator tab --decimal . (one, with thousands).</source>
        <translation>第 {line} 行的“{value}”可能是一个数，也可能是几个数：请用 --separator ,（几个数）、--decimal ,（一个带小数的数）或 --separator tab --decimal .（一个带千位分隔符的数）指明。</translation>
    </message>
    <message>
        <source>“{value}” on line {line} could have decimals or thousands: give the decimal mark with --decimal . or --decimal ,</source>
        <translation>第 {line} 行的“{value}”可能带小数，也可能带千位分隔符：请用 --decimal . 或 --decimal , 指定小数点符号。</translation>
    </message>
    <message>
        <source>“{value}” on line {line} is not in the same unit or currency as “{usual}”. Write the column in one unit, or give --skip-unusable to leave such rows out ({count} in all).</source>
        <translation>第 {line} 行的“{value}”与“{usual}”的单位或货币不同。请统一该列的单位，或用 --skip-unusable 略去这样的行（共 {count} 行）。</translation>
    </message>
    <message>
        <source>“{value}” on line {line} is read with the year last, as {year}.</source>
        <translation>第 {line} 行的“{value}”按年份在最后读取，即 {year} 年。</translation>
    </message>
    <message>
        <source>−α × slope</source>
        <translation>−α × 斜率</translation>
    </message>
    <message>
        <source>−α × sum</source>
        <translation>−α × 和</translation>
    </message>
    <message>
        <source>△ test rows</source>
        <translation>△ 测试集</translation>
    </message>
    <message>
        <source>● training rows</source>
        <translation>● 训练集</translation>
    </message>
    <message>
        <source>✓ It matches</source>
        <translation>✓ 结果一致</translation>
    </message>
    <message>
        <source>✗ It does not match</source>
        <translation>✗ 结果不一致</translation>
    </message>
    <message>
        <source>✗ Your code did not run to its end</source>
        <translation>✗ 你的代码没有运行完</translation>
    </message>
</context>
</TS>
