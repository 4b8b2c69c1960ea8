<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DescentLab</name>
    <message>
        <source>*Gradient descent* repeats one step: move against the slope.</source>
        <translation>*梯度下降*反复做同一件事：逆着斜率走一步。</translation>
    </message>
    <message>
        <source>*Stochastic gradient descent* steps after every single row, using that row&apos;s residual alone. Each step is a rough guess at the right direction, but it is cheap.</source>
        <translation>*随机梯度下降*每读一行就走一步，只用这一行的残差。每一步只是对正确方向的粗略估计，但计算量很小。</translation>
    </message>
    <message>
        <source>A ({theta0}, {theta1}), B ({b0}, {b1}) and C ({c0}, {c1}).</source>
        <translation>A ({theta0}, {theta1})，B ({b0}, {b1})，C ({c0}, {c1})。</translation>
    </message>
    <message>
        <source>A *contour plot* is the bowl seen from above, like a hiker&apos;s map. Each ring, or contour, joins places with the same J. In the labels, k means thousand.</source>
        <translation>*等高线图*就是从正上方看这只碗，好比登山用的地形图。每一圈等高线把 J 相同的位置连在一起。标注中的 k 表示“千”。</translation>
    </message>
    <message>
        <source>A *matrix* is a table of numbers. The upper one, X, has a row for each example and a column for each feature, after a first column x₀ that is all ones. The parameters form one list, or *vector*:</source>
        <translation>*矩阵*就是一张数表。上方的矩阵 X 中，每一行是一个样本，每一列是一个特征，最前面再加一列全为 1 的 x₀。各个参数排成一列，称为*向量*：</translation>
    </message>
    <message>
        <source>A costs {cost}, B {b_cost} and C {c_cost}. C ignores size, but at least it runs through the middle of the prices.</source>
        <translation>A 的代价是 {cost}，B 是 {b_cost}，C 是 {c_cost}。C 完全不考虑面积，但至少从房价的中间穿过。</translation>
    </message>
    <message>
        <source>A good fit: θ₀ = {theta0} and θ₁ = {theta1}. No straight line passes through every dot.</source>
        <translation>拟合得不错：θ₀ = {theta0}，θ₁ = {theta1}。没有哪条直线能穿过所有的点。</translation>
    </message>
    <message>
        <source>A has made one step, to J = {batch_cost}. B has made {m}, to J = {own_cost}; the lowest possible is {lowest}.</source>
        <translation>A 只走了一步，J = {batch_cost}。B 走了 {m} 步，J = {own_cost}；而最小值是 {lowest}。</translation>
    </message>
    <message>
        <source>A new input must be in the same unit as the training set: here, thousands of square feet.</source>
        <translation>新的输入必须和训练集使用同样的单位，这里是千平方英尺。</translation>
    </message>
    <message>
        <source>A parabola is enough. J fell from {straight} to {cost}.</source>
        <translation>一条抛物线就够了。J 从 {straight} 降到了 {cost}。</translation>
    </message>
    <message>
        <source>A pin keeps a line and its cost on show. Three pins will hint at the shape of J. (The slope shown there can wait for a later lesson.)</source>
        <translation>做一个标记，就能把一条直线和它的代价留在图上。三个标记就能勾出 J 的大致形状。（图中显示的斜率留到后面的课再讲。）</translation>
    </message>
    <message>
        <source>A price depends on more than size. Call the size x₁ and the number of bedrooms x₂. Each feature gets a parameter of its own:</source>
        <translation>房价不只取决于面积。把面积记作 x₁，卧室数记作 x₂。每个特征都有自己的参数：</translation>
    </message>
    <message>
        <source>A rule that turns a size into a predicted price is a *hypothesis*, h. Ours is a straight line, which makes this *linear regression*:</source>
        <translation>把面积换算成预测价格的规则叫作*假设函数*，记作 h。我们用的是一条直线，所以这叫*线性回归*：</translation>
    </message>
    <message>
        <source>A run has *converged* when it has practically reached the minimum. We begin with a very small learning rate, α = {alpha}.</source>
        <translation>一次运行几乎到达最小值点时，就说它*收敛*了。我们先用很小的学习率 α = {alpha}。</translation>
    </message>
    <message>
        <source>A square is never negative, so nothing cancels. Also, a miss twice as large counts four times as much, and the score changes smoothly as the line moves.</source>
        <translation>平方不会是负数，所以不会抵消。此外，残差变成两倍，它的平方就变成四倍；直线移动时，评分的变化也是光滑的。</translation>
    </message>
    <message>
        <source>A step is α times the slope, not α alone. What is the slope of a level tangent?</source>
        <translation>一步的大小是 α 乘以斜率，而不是 α 本身。水平切线的斜率是多少？</translation>
    </message>
    <message>
        <source>A straight line underfits: its test J is {test_cost}. Look for the lowest triangle.</source>
        <translation>直线欠拟合：它的测试集 J 是 {test_cost}。请找最低的那个三角形。</translation>
    </message>
    <message>
        <source>A tilts the right way, but runs below the houses. Another dot is on a ring further in.</source>
        <translation>A 的倾斜方向是对的，但整条线都偏低。另有一个点在更靠内的圈上。</translation>
    </message>
    <message>
        <source>A, because its steps are exact</source>
        <translation>A，因为它的每一步都是精确的</translation>
    </message>
    <message>
        <source>A, the rising line</source>
        <translation>A，上升的直线</translation>
    </message>
    <message>
        <source>About halfway</source>
        <translation>大约走了一半</translation>
    </message>
    <message>
        <source>Add the two residuals, and divide by m = {m}.</source>
        <translation>把两个残差相加，再除以 m = {m}。</translation>
    </message>
    <message>
        <source>Add {error} × {x} and ({second}) × {second_x}, then divide by m = {m}.</source>
        <translation>把 {error} × {x} 与 ({second}) × {second_x} 相加，再除以 m = {m}。</translation>
    </message>
    <message>
        <source>After {end} steps it has converged, to θ₀ = {theta0} and θ₁ = {theta1}. It found the line from the slopes alone.</source>
        <translation>经过 {end} 步，它收敛到 θ₀ = {theta0}，θ₁ = {theta1}。它只靠斜率就找到了这条直线。</translation>
    </message>
    <message>
        <source>All at the same place</source>
        <translation>都停在同一个位置</translation>
    </message>
    <message>
        <source>All reach J = {lowest}. On a convex J, every local minimum is global. For a line there is just one, unless every example has the same x.</source>
        <translation>三者都到达 J = {lowest}。凸函数的局部最小值一定是全局最小值。拟合直线时，最小值点只有一个，除非所有样本的 x 都相同。</translation>
    </message>
    <message>
        <source>Almost where it started</source>
        <translation>几乎还在原地</translation>
    </message>
    <message>
        <source>At ({theta0}, {theta1}) the slopes are {slope0} for θ₀ and {slope1} for θ₁. With α = {alpha}, what is temp1?</source>
        <translation>在 ({theta0}, {theta1}) 处，θ₀ 的斜率是 {slope0}，θ₁ 的斜率是 {slope1}。取 α = {alpha}，temp1 是多少？</translation>
    </message>
    <message>
        <source>At its best value</source>
        <translation>已经到达最优值</translation>
    </message>
    <message>
        <source>At step {step}, J = {cost}. Press “Play” when you are ready.</source>
        <translation>第 {step} 步时 J = {cost}。看明白后点“播放”。</translation>
    </message>
    <message>
        <source>At step {step}, θ₁ is {theta1} and still on its way. Press “Play” to go on.</source>
        <translation>第 {step} 步时 θ₁ 是 {theta1}，还在路上。点“播放”继续。</translation>
    </message>
    <message>
        <source>At the minimum every slope is zero. That gives one linear equation for each parameter. Together they are the *normal equation*:</source>
        <translation>在最小值点，每个斜率都是零。于是每个参数给出一个一次方程，合起来就是*正规方程*：</translation>
    </message>
    <message>
        <source>At θ₁ = {theta1} it is {slope1}. That is positive, so J rises to the right.</source>
        <translation>在 θ₁ = {theta1} 处，导数是 {slope1}。它是正的，所以向右走 J 会上升。</translation>
    </message>
    <message>
        <source>At θ₁ = {theta1} the residuals are {error}, {second} and {third}. What is J, to two decimals?</source>
        <translation>θ₁ = {theta1} 时，三个残差是 {error}、{second} 和 {third}。J 是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>B says that larger houses are cheaper. Its ring is the outermost of the three.</source>
        <translation>B 认为房子越大越便宜。三者之中，它所在的圈最靠外。</translation>
    </message>
    <message>
        <source>B, because it makes far more steps</source>
        <translation>B，因为它走的步数多得多</translation>
    </message>
    <message>
        <source>B, the falling line</source>
        <translation>B，下降的直线</translation>
    </message>
    <message>
        <source>Back to the houses, with both parameters free. The cost now depends on two numbers:</source>
        <translation>回到房价的例子，这次两个参数都可以变。代价现在取决于两个数：</translation>
    </message>
    <message>
        <source>Batch and stochastic</source>
        <translation>批量与随机梯度下降</translation>
    </message>
    <message>
        <source>Both features are in. Press “Play”, and let it converge.</source>
        <translation>两个特征都用上了。点“播放”，让它收敛。</translation>
    </message>
    <message>
        <source>Both runs still use the same rule, so they move as one. Choose “Sequential”.</source>
        <translation>两次运行用的还是同一条规则，所以完全重合。请选择“依次更新”。</translation>
    </message>
    <message>
        <source>But mind the numbers on the contour plot&apos;s axes. In truth the bowl is a long, narrow valley: very steep along θ₁, and nearly flat along θ₀.</source>
        <translation>不过请留意等高线图两根坐标轴上的数字。这只碗其实是一条又长又窄的山谷：沿 θ₁ 方向极陡，沿 θ₀ 方向几乎是平的。</translation>
    </message>
    <message>
        <source>C, the level line</source>
        <translation>C，水平的直线</translation>
    </message>
    <message>
        <source>Can {m} equations pin down {parameters} unknowns?</source>
        <translation>{m} 个方程能确定 {parameters} 个未知数吗？</translation>
    </message>
    <message>
        <source>Click a place on the parabola where the slope is negative.</source>
        <translation>在抛物线上单击一个斜率为负的位置。</translation>
    </message>
    <message>
        <source>Click another start on the contour plot, and play. Come to rest lower than J = {cost}.</source>
        <translation>在等高线图上另选一个起点并播放，让它停在比 J = {cost} 更低的地方。</translation>
    </message>
    <message>
        <source>Close: J = {cost}. Aim for the very middle of the innermost ring.</source>
        <translation>很接近了：J = {cost}。对准最内一圈的正中心。</translation>
    </message>
    <message>
        <source>Converged by step {end}, to the same line as before: θ₀ = {theta0} and θ₁ = {theta1} in the data&apos;s units. With the scaled parameters, scale any new x by the same μ and σ.</source>
        <translation>到第 {end} 步就收敛了，得到的还是那条直线：按原始单位，θ₀ = {theta0}，θ₁ = {theta1}。若用缩放后的参数做预测，新的 x 也要用同样的 μ 和 σ 来缩放。</translation>
    </message>
    <message>
        <source>Curves and overfitting</source>
        <translation>曲线与过拟合</translation>
    </message>
    <message>
        <source>Degree {degree} follows it, but a lower one does too.</source>
        <translation>{degree} 次能贴合，但更低的次数也可以。</translation>
    </message>
    <message>
        <source>Degree {degree} has J = {cost}. Suppose that we go on to degree {high}.</source>
        <translation>{degree} 次曲线的 J = {cost}。假如一直加到 {high} 次呢？</translation>
    </message>
    <message>
        <source>Degree {degree} has a test J of {test_cost}. Another triangle is lower.</source>
        <translation>{degree} 次的测试集 J 是 {test_cost}。还有更低的三角形。</translation>
    </message>
    <message>
        <source>Degree {degree}, with a test J of {test_cost}. These rows helped you choose, so a fair final score would need fresh ones. That ends the course: now try your own data.</source>
        <translation>{degree} 次，测试集 J 为 {test_cost}。这些行参与了你的选择，所以要得到公正的最终评分，还需要另一批新数据。课程到此结束，去试试你自己的数据吧。</translation>
    </message>
    <message>
        <source>Descent for linear regression</source>
        <translation>线性回归的梯度下降</translation>
    </message>
    <message>
        <source>Descent is like walking downhill in fog: it knows only the slope under its feet.</source>
        <translation>梯度下降好比在浓雾中下山：它只知道脚下的坡度。</translation>
    </message>
    <message>
        <source>Descent then finds the parameters for the scaled x. The table also converts them back to the data&apos;s own units.</source>
        <translation>这时梯度下降求出的是对应于缩放后 x 的参数。表格还把它们换算回了数据的原始单位。</translation>
    </message>
    <message>
        <source>Dividing by m takes the mean, so J does not grow just because there are more examples. The extra ½ will tidy a later formula. Neither changes which line is best.</source>
        <translation>除以 m 是取平均，这样 J 不会仅仅因为样本多就变大。多出的 ½ 是为了让后面的公式更简洁。两者都不影响哪条直线最好。</translation>
    </message>
    <message>
        <source>Drag the dot on the contour plot until J is below {enough}. Watch the line as you go.</source>
        <translation>在等高线图上拖动圆点，直到 J 小于 {enough}。拖动时留意直线的变化。</translation>
    </message>
    <message>
        <source>Drag the two rings on the line until it runs through the middle of the dots.</source>
        <translation>拖动直线上的两个圆环，让直线从这些点的中间穿过。</translation>
    </message>
    <message>
        <source>Each batch step reads all m rows, not one.</source>
        <translation>批量梯度下降的每一步都读全部 m 行，而不是一行。</translation>
    </message>
    <message>
        <source>Each dot is a house in Portland, Oregon: its size and its price. What would a house of some other size cost? The line is a first, poor guess.</source>
        <translation>图中每个点是美国俄勒冈州波特兰市的一套房子：横轴是面积，纵轴是价格。换一个面积，房子该值多少钱？图中的直线只是一个很粗糙的初步猜测。</translation>
    </message>
    <message>
        <source>Each in a minimum of its own</source>
        <translation>各自停在不同的最小值点</translation>
    </message>
    <message>
        <source>Each pair is a place on a floor, and J is the height above that place. The parabola has become a bowl. You can drag the bowl to turn it.</source>
        <translation>每一对参数是地面上的一个位置，J 是该位置上方的高度。抛物线变成了一只碗。拖动它可以旋转。</translation>
    </message>
    <message>
        <source>Each step is one whole pass. Multiply the number of steps by m.</source>
        <translation>每一步都是完整的一遍。用步数乘以 m。</translation>
    </message>
    <message>
        <source>Each θ₁ gives a different line, and so a different cost. The new plot has θ₁ across and J upwards. Its large dot is the line in the other plot.</source>
        <translation>每个 θ₁ 对应一条不同的直线，也就对应一个不同的代价。新的图以 θ₁ 为横轴、J 为纵轴，图中的大圆点代表另一幅图中的那条直线。</translation>
    </message>
    <message>
        <source>Endlessly many</source>
        <translation>无穷多组</translation>
    </message>
    <message>
        <source>Even its first step is only α × slope, or {change0}. How far would {many} of those go?</source>
        <translation>它的第一步也只有 α × 斜率那么长，即 {change0}。这样的步子走 {many} 步能走多远？</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一组</translation>
    </message>
    <message>
        <source>Find every new value from the old ones; then change them all.</source>
        <translation>先用旧值算出所有新值，再一起更新。</translation>
    </message>
    <message>
        <source>Find temp0, find temp1, set θ₀, set θ₁</source>
        <translation>算 temp0，算 temp1，改 θ₀，改 θ₁</translation>
    </message>
    <message>
        <source>Find temp0, set θ₀, find temp1, set θ₁</source>
        <translation>算 temp0，改 θ₀，算 temp1，改 θ₁</translation>
    </message>
    <message>
        <source>Find temp1, set θ₁, find temp0, set θ₀</source>
        <translation>算 temp1，改 θ₁，算 temp0，改 θ₀</translation>
    </message>
    <message>
        <source>Find the third row of the table, and read its price as it stands there.</source>
        <translation>找到表格的第三行，照原样读出它的价格。</translation>
    </message>
    <message>
        <source>First work out h({last_x}) = {theta1} × {last_x}. Then subtract y.</source>
        <translation>先算出 h({last_x}) = {theta1} × {last_x}，再减去 y。</translation>
    </message>
    <message>
        <source>First work out {size} − {mean}. Then divide by {sigma}.</source>
        <translation>先算 {size} − {mean}，再除以 {sigma}。</translation>
    </message>
    <message>
        <source>Gradient descent can be tried on any smooth J. This one is made up, with hills and valleys, and has no data behind it.</source>
        <translation>任何光滑的 J 都可以尝试用梯度下降。这个 J 是虚构的，有山有谷，背后没有数据。</translation>
    </message>
    <message>
        <source>Here are the houses in plain square feet, so x is in the thousands. The slope for θ₁ has x as a factor, and the slope for θ₀ does not. At the start they are {slope1} and {slope0}.</source>
        <translation>这里的面积以平方英尺为单位，所以 x 高达几千。θ₁ 的斜率含有因子 x，θ₀ 的斜率则没有。在起点处，两者分别是 {slope1} 和 {slope0}。</translation>
    </message>
    <message>
        <source>Here are the {m} houses, with size now in thousands of square feet. The star marks the minimum.</source>
        <translation>这里是那 {m} 套房子，面积的单位改成了千平方英尺。星号标出的是最小值点。</translation>
    </message>
    <message>
        <source>Here are three hypotheses. Each is a line on one plot and a dot on the other. Their (θ₀, θ₁) are:</source>
        <translation>这里有三个假设函数。每一个在一幅图中是直线，在另一幅图中是圆点。它们的 (θ₀, θ₁) 分别是：</translation>
    </message>
    <message>
        <source>How long will the second step be?</source>
        <translation>第二步会有多长？</translation>
    </message>
    <message>
        <source>How many choices of the parameters fit all these houses exactly?</source>
        <translation>能精确拟合所有这些房子的参数有多少组？</translation>
    </message>
    <message>
        <source>How many rows does batch descent read to make {few} steps?</source>
        <translation>批量梯度下降走 {few} 步，一共要读多少行？</translation>
    </message>
    <message>
        <source>In which order should a program do the four things?</source>
        <translation>程序应该按什么顺序做这四件事？</translation>
    </message>
    <message>
        <source>It *diverges*: in {later} steps J grows from {first_cost} to {later_cost}. On these points, any α above {limit} does so. If your J keeps growing, lower α.</source>
        <translation>它*发散*了：{later} 步之内，J 从 {first_cost} 涨到了 {later_cost}。对这三个点，α 超过 {limit} 就会发散。如果你的 J 不断变大，就把 α 调小。</translation>
    </message>
    <message>
        <source>It arrives, but needs {end} steps. Too small an α is safe, and slow.</source>
        <translation>它到达了，但用了 {end} 步。α 太小虽然稳妥，却很慢。</translation>
    </message>
    <message>
        <source>It can only fall, or stay the same</source>
        <translation>只可能下降或不变</translation>
    </message>
    <message>
        <source>It diverges. The steep direction limits α to {limit}, and that is far too small for the flat one. No α suits both.</source>
        <translation>它发散了。陡的方向把 α 限制在 {limit} 以内，而这对平的方向来说实在太小。没有哪个 α 能两全。</translation>
    </message>
    <message>
        <source>It hops between the same two places</source>
        <translation>在同样的两个位置之间来回跳</translation>
    </message>
    <message>
        <source>It is the same in every row, so it numbers nothing. Which parameter does it multiply?</source>
        <translation>它在每一行都相同，起不到编号的作用。它与哪个参数相乘？</translation>
    </message>
    <message>
        <source>It leaves θ₁ as it is</source>
        <translation>θ₁ 保持不变</translation>
    </message>
    <message>
        <source>It moves θ₁ by α</source>
        <translation>θ₁ 移动 α 那么远</translation>
    </message>
    <message>
        <source>It must reach zero</source>
        <translation>一定会降到零</translation>
    </message>
    <message>
        <source>It rests at J = {cost}, where both slopes are practically zero. Nothing nearby is lower: this is a *local minimum*.</source>
        <translation>它停在 J = {cost} 处，那里两个斜率都几乎为零。附近没有更低的地方：这是一个*局部最小值*。</translation>
    </message>
    <message>
        <source>It rests at J = {cost}, which is no lower. Start on the left side of the hills.</source>
        <translation>它停在 J = {cost}，并没有更低。试试从山的左侧出发。</translation>
    </message>
    <message>
        <source>It rises, because the curve is too complicated</source>
        <translation>会上升，因为曲线太复杂</translation>
    </message>
    <message>
        <source>It stays only if α × slope is zero, and this slope is {slope1}.</source>
        <translation>只有 α × 斜率为零时它才不动，而这里的斜率是 {slope1}。</translation>
    </message>
    <message>
        <source>It stays where it is</source>
        <translation>原地不动</translation>
    </message>
    <message>
        <source>Its parameters are θ₀ = {theta0} and θ₁ = {theta1}. It can price a house that is not in the training set.</source>
        <translation>它的参数是 θ₀ = {theta0}，θ₁ = {theta1}。有了它，就能给训练集之外的房子估价。</translation>
    </message>
    <message>
        <source>Its slope is called the *derivative* of J. It says how fast J changes as θ₁ grows, and is written</source>
        <translation>切线的斜率叫作 J 的*导数*，表示 θ₁ 增大时 J 变化得有多快，写作</translation>
    </message>
    <message>
        <source>J = {cost}, lower than {before}. The rule and α were the same: the start alone decided where it ended.</source>
        <translation>J = {cost}，比 {before} 更低。规则和 α 都没变：终点完全由起点决定。</translation>
    </message>
    <message>
        <source>J = {cost}. An inner ring always fits better. Mere nearness to the centre does not, because the rings are long and thin.</source>
        <translation>J = {cost}。越靠内的圈，拟合一定越好；但离中心近并不一定更好，因为这些圈又长又窄。</translation>
    </message>
    <message>
        <source>J = {cost}. Keep crossing rings inwards.</source>
        <translation>J = {cost}。继续向内穿过一圈圈等高线。</translation>
    </message>
    <message>
        <source>J = {cost}: it still jitters. Try a larger D.</source>
        <translation>J = {cost}：它还在抖动。试试大一些的 D。</translation>
    </message>
    <message>
        <source>J = {cost}: long steps at first, and calm ones later. Another way to calm it is *mini-batch descent*, which averages a few rows in each step.</source>
        <translation>J = {cost}：先迈大步，后走稳步。另一种减小抖动的办法是*小批量梯度下降*，每一步对少数几行取平均。</translation>
    </message>
    <message>
        <source>J = {cost}: α faded before the run could arrive. Try a smaller D.</source>
        <translation>J = {cost}：还没走到，α 就衰减得太小了。试试小一些的 D。</translation>
    </message>
    <message>
        <source>J = {high_cost}. A higher degree never scores worse on its own training set, so that score cannot tell us when to stop.</source>
        <translation>J = {high_cost}。次数更高的曲线在自己的训练集上绝不会更差，所以这个评分无法告诉我们该在哪里停下。</translation>
    </message>
    <message>
        <source>J = {squares}/{twice_m} = {cost}. That is half of the mean squared error.</source>
        <translation>J = {squares}/{twice_m} = {cost}，也就是均方误差的一半。</translation>
    </message>
    <message>
        <source>J is a function of θ₁. With the data fixed, it turns a parameter into a score. Drag along the parabola, and watch the other plot.</source>
        <translation>J 是 θ₁ 的函数：数据固定后，它把参数变成评分。沿着抛物线拖动，同时观察另一幅图。</translation>
    </message>
    <message>
        <source>J is {cost} on the {m} training rows, but {test_cost} on the {test_rows} test rows, drawn as triangles. The curve has learnt the chance wobbles of its training set. That is *overfitting*.</source>
        <translation>在 {m} 行训练数据上 J 是 {cost}，在 {test_rows} 行测试数据（图中的三角形）上却是 {test_cost}。曲线把训练集中偶然的起伏也学了进去，这就是*过拟合*。</translation>
    </message>
    <message>
        <source>J is {cost} there, which is no real gain on {pin_cost}. Click inside the ring that passes through the pins.</source>
        <translation>那里的 J 是 {cost}，并不明显低于 {pin_cost}。请单击三个标记所在那一圈的内侧。</translation>
    </message>
    <message>
        <source>J({one}) = {at_one}, J({half}) = {at_half} and J({zero}) = {at_zero}. All the costs together form a parabola, and its lowest point is the best line.</source>
        <translation>J({one}) = {at_one}，J({half}) = {at_half}，J({zero}) = {at_zero}。所有的代价连起来是一条抛物线，它的最低点就是最好的直线。</translation>
    </message>
    <message>
        <source>J({one}) is pinned. Next, type {half} and pin it.</source>
        <translation>J({one}) 已标记。接下来输入 {half} 并标记。</translation>
    </message>
    <message>
        <source>Learning from examples</source>
        <translation>从样本中学习</translation>
    </message>
    <message>
        <source>Learning to predict from examples that come with the right answer is called *supervised learning*. When the answer is a quantity, such as a price, it is *regression*. When it is one of a few categories, it is *classification*.</source>
        <translation>从带有正确答案的样本中学习如何预测，叫作*监督学习*。答案是价格这样的数量时，称为*回归*；答案是少数几个类别之一时，称为*分类*。</translation>
    </message>
    <message>
        <source>Left: it gets smaller</source>
        <translation>向左：变小</translation>
    </message>
    <message>
        <source>Local minima</source>
        <translation>局部最小值</translation>
    </message>
    <message>
        <source>Longer than the first</source>
        <translation>比第一步长</translation>
    </message>
    <message>
        <source>Make α ten times as large, {bold}, and see what happens.</source>
        <translation>把 α 增大到十倍，即 {bold}，看看会怎样。</translation>
    </message>
    <message>
        <source>Mind the sign: prediction minus true value. The line runs below the point.</source>
        <translation>注意符号：是预测值减去真实值，而直线在这个点的下方。</translation>
    </message>
    <message>
        <source>Mind the signs: once multiplied by x, the negative term is the larger one.</source>
        <translation>注意符号：乘以 x 之后，负的那一项更大。</translation>
    </message>
    <message>
        <source>Mind the signs: the positive residual is the larger one.</source>
        <translation>注意符号：正的那个残差更大。</translation>
    </message>
    <message>
        <source>Mind the signs: you are subtracting a negative number.</source>
        <translation>注意符号：你减去的是一个负数。</translation>
    </message>
    <message>
        <source>Misses above and below would cancel</source>
        <translation>偏高和偏低会互相抵消</translation>
    </message>
    <message>
        <source>Multiply a row of X by this list, entry by entry, and add: that is the row&apos;s prediction. Doing so for all rows is written</source>
        <translation>把 X 的一行与这个向量逐项相乘再相加，就是这一行的预测值。对所有行都这样做，写作</translation>
    </message>
    <message>
        <source>Multiply the slope by α before you subtract it.</source>
        <translation>先把斜率乘以 α，再去减。</translation>
    </message>
    <message>
        <source>Neither: they read the same rows</source>
        <translation>一样：它们读的是同样的数据</translation>
    </message>
    <message>
        <source>No right answers come with the examples, so it is not supervised.</source>
        <translation>样本没有附带正确答案，所以不是监督学习。</translation>
    </message>
    <message>
        <source>No straight line suits these points: it *underfits*. But we can use powers of x as further features:</source>
        <translation>没有哪条直线适合这些点，这叫*欠拟合*。不过，我们可以把 x 的乘方当作新的特征：</translation>
    </message>
    <message>
        <source>None</source>
        <translation>一组也没有</translation>
    </message>
    <message>
        <source>Nothing: a sum of zero means a perfect fit</source>
        <translation>没有问题：总和为零就说明拟合完美</translation>
    </message>
    <message>
        <source>Now press “Pin this θ”.</source>
        <translation>现在点“标记此 θ”。</translation>
    </message>
    <message>
        <source>Now press “Play”.</source>
        <translation>现在点“播放”。</translation>
    </message>
    <message>
        <source>Now press “Step”.</source>
        <translation>现在点“单步”。</translation>
    </message>
    <message>
        <source>Now raise θ₁ by d. It multiplies x, so each residual rises by x times d. The same reasoning gives the same mean, with each residual multiplied by its own x:</source>
        <translation>再把 θ₁ 增大 d。它是与 x 相乘的，所以每个残差增大 x 乘以 d。同样的推理得到同样的平均值，只是每个残差要乘以各自的 x：</translation>
    </message>
    <message>
        <source>Now start on the other side, at θ₁ = {theta1}. The slope here is {slope1}, and the rule is the same.</source>
        <translation>现在从另一侧的 θ₁ = {theta1} 出发。这里的斜率是 {slope1}，规则不变。</translation>
    </message>
    <message>
        <source>Now α = {alpha}. The first step has jumped from θ₁ = {origin} to {theta1}: past the minimum, and higher up the far wall than it began.</source>
        <translation>现在 α = {alpha}。第一步从 θ₁ = {origin} 跳到了 {theta1}：不但越过了最小值点，而且在对面落得比出发时还高。</translation>
    </message>
    <message>
        <source>On a round bowl, the way downhill points straight at the minimum, and one α suits both parameters.</source>
        <translation>在圆碗里，下坡的方向正对着最小值点，同一个 α 对两个参数都合适。</translation>
    </message>
    <message>
        <source>On that plot, click the degree that predicts the test rows best.</source>
        <translation>在这幅图上，单击对测试集预测得最好的次数。</translation>
    </message>
    <message>
        <source>On the contour plot, click a place whose line fits better than those three.</source>
        <translation>在等高线图上单击一个位置，使它对应的直线比这三条拟合得更好。</translation>
    </message>
    <message>
        <source>On the hills one could not. Count the valleys of this bowl.</source>
        <translation>在丘陵上确实如此。可是数一数，这只碗有几个谷底？</translation>
    </message>
    <message>
        <source>One cannot know without trying</source>
        <translation>不试就无法知道</translation>
    </message>
    <message>
        <source>One house has {size} ft². What is its standardised size, to two decimals?</source>
        <translation>有一套房子的面积是 {size} 平方英尺。标准化之后是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>One to go: type {zero} and pin it.</source>
        <translation>还差一个：输入 {zero} 并标记。</translation>
    </message>
    <message>
        <source>One training example</source>
        <translation>一个训练样本</translation>
    </message>
    <message>
        <source>One whole line, and its cost</source>
        <translation>一整条直线，以及它的代价</translation>
    </message>
    <message>
        <source>One α serves both, and it is tiny: {alpha}, which means one ten-millionth.</source>
        <translation>两者共用一个 α，而且它极小：{alpha}，即一千万分之一。</translation>
    </message>
    <message>
        <source>Only a curve with a parameter for each of the {m} points is sure to hit them all.</source>
        <translation>只有参数和点一样多（{m} 个）的曲线，才保证能穿过所有的点。</translation>
    </message>
    <message>
        <source>Only one feature is in use. Tick both size and bedrooms.</source>
        <translation>现在只用了一个特征。请把面积和卧室数都勾上。</translation>
    </message>
    <message>
        <source>Only while the line runs too low. A line above the points has positive residuals.</source>
        <translation>只有直线偏低时才是这样。直线在点的上方时，残差是正的。</translation>
    </message>
    <message>
        <source>Picture a line that is far too high at one point, and just as far too low at another.</source>
        <translation>设想一条直线在一个点上高出很多，在另一个点上又低了同样多。</translation>
    </message>
    <message>
        <source>Play to the end, to see where the run finishes.</source>
        <translation>播放到结束，看看它最后停在哪里。</translation>
    </message>
    <message>
        <source>Predicting a harvest in tonnes, given past rainfall and harvests</source>
        <translation>根据往年的降雨量和产量，预测今年能收多少吨粮食</translation>
    </message>
    <message>
        <source>Predictions are points of the line h. The parabola&apos;s plot has no x axis.</source>
        <translation>预测值是直线 h 上的点。抛物线那幅图里根本没有 x 轴。</translation>
    </message>
    <message>
        <source>Press “Play”, and let it come to rest.</source>
        <translation>点“播放”，等它停下来。</translation>
    </message>
    <message>
        <source>Press “Play”, and let it run until it converges.</source>
        <translation>点“播放”，让它一直运行到收敛。</translation>
    </message>
    <message>
        <source>Press “Play”, and see where it comes to rest.</source>
        <translation>点“播放”，看它最后停在哪里。</translation>
    </message>
    <message>
        <source>Press “Solve: normal equation”.</source>
        <translation>点“用正规方程求解”。</translation>
    </message>
    <message>
        <source>Press “Step” a few times and follow the numbers. Then play to the end.</source>
        <translation>先点几次“单步”，看看数字怎样变化，再播放到结束。</translation>
    </message>
    <message>
        <source>Prices climb faster than your line does. Raise its right end, or lower its left.</source>
        <translation>房价比你的直线涨得快。把右端抬高，或把左端压低。</translation>
    </message>
    <message>
        <source>Put x = {size} into the formula: multiply by θ₁, then add θ₀.</source>
        <translation>把 x = {size} 代入公式：先乘以 θ₁，再加上 θ₀。</translation>
    </message>
    <message>
        <source>Read y⁽³⁾ from the table.</source>
        <translation>请从表格中读出 y⁽³⁾。</translation>
    </message>
    <message>
        <source>Reading every row once is called a *pass*.</source>
        <translation>把所有行都读一次，叫作*一遍*。</translation>
    </message>
    <message>
        <source>Right: it gets larger</source>
        <translation>向右：变大</translation>
    </message>
    <message>
        <source>Run A is batch, with α = {batch_alpha}. Run B is stochastic, with α = {alpha}. Each may read the data just once.</source>
        <translation>A 是批量梯度下降，α = {batch_alpha}；B 是随机梯度下降，α = {alpha}。两者都只能把数据读一遍。</translation>
    </message>
    <message>
        <source>See the slip for yourself. Runs A and B start together, with α = {alpha}. A updates simultaneously. The settings at the left change B.</source>
        <translation>亲眼看看这个错误。A、B 两次运行从同一点出发，α = {alpha}。A 采用同时更新；左侧的设置改的是 B。</translation>
    </message>
    <message>
        <source>Set an α that overshoots but still converges. Then press “Step” three times.</source>
        <translation>设一个会过冲、但仍能收敛的 α，然后点三次“单步”。</translation>
    </message>
    <message>
        <source>Set “Degree” to the lowest that follows the arch.</source>
        <translation>把“次数”设为能贴合这道拱形的最低次数。</translation>
    </message>
    <message>
        <source>Set “Test rows” to {share}%.</source>
        <translation>把“测试集”设为 {share}%。</translation>
    </message>
    <message>
        <source>Several features and the normal equation</source>
        <translation>多个特征与正规方程</translation>
    </message>
    <message>
        <source>Shorter than the first</source>
        <translation>比第一步短</translation>
    </message>
    <message>
        <source>Shrinking steps do not rule out going too far. With a larger α, a step can jump over the minimum and land on the other side. That is *overshooting*.</source>
        <translation>步子会变小，并不意味着不会走过头。α 较大时，一步就可能越过最小值点，落到另一侧。这叫作*过冲*。</translation>
    </message>
    <message>
        <source>So J never bends downwards to make a ridge between two valleys. Such a function is called *convex*.</source>
        <translation>所以 J 绝不会向下弯，不会在两个山谷之间隆起一道山脊。这样的函数叫作*凸函数*。</translation>
    </message>
    <message>
        <source>So finding the best line means finding the θ₁ at which J is lowest: the *minimum* of J.</source>
        <translation>所以，寻找最好的直线，就是寻找使 J 最小的 θ₁，也就是 J 的*最小值点*。</translation>
    </message>
    <message>
        <source>So that θ₀ is added to every prediction</source>
        <translation>为了让每个预测值都加上 θ₀</translation>
    </message>
    <message>
        <source>Sorting customers into groups, with no answers given</source>
        <translation>没有任何现成答案，把顾客分成若干群</translation>
    </message>
    <message>
        <source>Square the three residuals, add them, and divide by 2m = {twice_m}.</source>
        <translation>把三个残差分别平方后相加，再除以 2m = {twice_m}。</translation>
    </message>
    <message>
        <source>Steps are not needed here. The button is at the left, under “Features and scaling”.</source>
        <translation>这里不需要一步步走。按钮在左侧的“特征与缩放”下。</translation>
    </message>
    <message>
        <source>Steps shrink only if the slope flattens. Is it flatter here than at the start?</source>
        <translation>只有斜率变平缓，步子才会变小。这里比起点处更平缓吗？</translation>
    </message>
    <message>
        <source>Subtract the mean from x, not x from the mean.</source>
        <translation>是 x 减去平均值，而不是平均值减去 x。</translation>
    </message>
    <message>
        <source>Subtracting a negative number adds: θ₁ := {new}. From either side, the step heads towards the minimum.</source>
        <translation>减去负数等于加上正数：θ₁ := {new}。无论从哪一侧出发，这一步都朝着最小值点的方向。</translation>
    </message>
    <message>
        <source>Take the three points again. The short straight line at the dot is the *tangent*: it shows how the curve tilts just there.</source>
        <translation>再看那三个点。圆点处的短直线是*切线*，表示曲线在这一点如何倾斜。</translation>
    </message>
    <message>
        <source>Telling spam from other mail, given mail that is already marked</source>
        <translation>根据已标注的邮件，判断一封邮件是不是垃圾邮件</translation>
    </message>
    <message>
        <source>That comes from squaring each y. Square the residuals.</source>
        <translation>这是把各个 y 平方得到的结果。要平方的是残差。</translation>
    </message>
    <message>
        <source>That depends on how large α is</source>
        <translation>要看 α 有多大</translation>
    </message>
    <message>
        <source>That holds back {test_rows} rows. Choose {share}%, so that we look at the same ones.</source>
        <translation>这样留出的是 {test_rows} 行。请选 {share}%，好让我们看到同样的几行。</translation>
    </message>
    <message>
        <source>That is a *simultaneous update*. It matters because each slope depends on both parameters, and the gradient is the two slopes at one and the same place.</source>
        <translation>这就是*同时更新*。它之所以重要，是因为每个斜率都取决于两个参数，而梯度指的是同一个位置上的两个斜率。</translation>
    </message>
    <message>
        <source>That is another method. Choose “Sequential”.</source>
        <translation>那是另一种方法。请选择“依次更新”。</translation>
    </message>
    <message>
        <source>That is one pass, which pays for just one step.</source>
        <translation>这只是一遍，只够走一步。</translation>
    </message>
    <message>
        <source>That is still a straight line. Raise the degree.</source>
        <translation>这仍是一条直线。请提高次数。</translation>
    </message>
    <message>
        <source>That is supervised, but spam or not spam is a category: classification.</source>
        <translation>这是监督学习，但“是不是垃圾邮件”是类别，属于分类。</translation>
    </message>
    <message>
        <source>That is temp0. Use the slope for θ₁.</source>
        <translation>这是 temp0。请用 θ₁ 的斜率。</translation>
    </message>
    <message>
        <source>That is the fourth row. We count rows from 1, not from 0.</source>
        <translation>这是第四行。行号从 1 数起，不是从 0 数起。</translation>
    </message>
    <message>
        <source>That is the mean of the squares. J is half of it.</source>
        <translation>这是平方的平均值，J 是它的一半。</translation>
    </message>
    <message>
        <source>That is the price in dollars. Give it in thousands, as y is.</source>
        <translation>这是以美元为单位的价格。请和 y 一样，以千美元为单位。</translation>
    </message>
    <message>
        <source>That is the slope for θ₀. Multiply each residual by its x first.</source>
        <translation>这是 θ₀ 的斜率。请先把每个残差乘以它的 x。</translation>
    </message>
    <message>
        <source>That is the sum of the squares. Now divide it by 2m.</source>
        <translation>这是平方和，还要除以 2m。</translation>
    </message>
    <message>
        <source>That is the sum. Divide by m = {m}.</source>
        <translation>这是总和，还要除以 m = {m}。</translation>
    </message>
    <message>
        <source>That is the whole algorithm: find both slopes, update both parameters, and repeat. Each step uses all m examples, so it is called *batch gradient descent*.</source>
        <translation>整个算法就是这样：求两个斜率，更新两个参数，不断重复。每一步都用到全部 m 个样本，所以叫作*批量梯度下降*。</translation>
    </message>
    <message>
        <source>That is usual with more examples than parameters. Here it is the other way round.</source>
        <translation>样本比参数多时通常如此。这里正好相反。</translation>
    </message>
    <message>
        <source>That is x⁽³⁾, the size. y is the price.</source>
        <translation>这是 x⁽³⁾，也就是面积。y 是价格。</translation>
    </message>
    <message>
        <source>That is {feet} thousand square feet! Divide by a thousand first.</source>
        <translation>那可是 {feet} 千平方英尺！请先除以一千。</translation>
    </message>
    <message>
        <source>That is α × slope. Now subtract it from {theta1}.</source>
        <translation>这是 α × 斜率，还要用 {theta1} 减去它。</translation>
    </message>
    <message>
        <source>That is θ₁x alone. Add θ₀.</source>
        <translation>这只是 θ₁x，还要加上 θ₀。</translation>
    </message>
    <message>
        <source>That would need a steeper slope. Is the curve steeper here than at the start?</source>
        <translation>那需要更陡的斜率。曲线在这里比在起点处更陡吗？</translation>
    </message>
    <message>
        <source>That would need the same steepness on both sides. It has landed higher, where the wall is steeper.</source>
        <translation>那需要两侧一样陡。可它落在了更高处，那里更陡。</translation>
    </message>
    <message>
        <source>The *residual*, or error, of an example is the prediction minus the true value. Each is drawn as a thin upright line.</source>
        <translation>一个样本的*残差*（也叫误差）是预测值减去真实值，图中用细竖线表示。</translation>
    </message>
    <message>
        <source>The answer that descent reached, with no α and no steps. But the work grows quickly with the number of features, and most other models have no such formula. Descent serves there too.</source>
        <translation>答案与梯度下降的相同，却不需要 α，也不需要迭代。不过特征越多，它的计算量增长得越快，而且其他模型大多没有这样的公式；那时仍然可以用梯度下降。</translation>
    </message>
    <message>
        <source>The best line lies at the bottom of the bowl, in the middle of the innermost ring.</source>
        <translation>最好的直线位于碗底，也就是最内一圈的中心。</translation>
    </message>
    <message>
        <source>The bowl has a flat floor, and the normal equation has no unique solution. The same happens when one feature repeats another. Get more examples, or use fewer features.</source>
        <translation>这只碗的底是平的，正规方程的解不唯一。一个特征与另一个重复时也会这样。这时应增加样本，或减少特征。</translation>
    </message>
    <message>
        <source>The buttons below run the descent: “Step” makes one update, and “Play” keeps going. The second plot records J after each step.</source>
        <translation>下方的按钮用来运行梯度下降：“单步”更新一次，“播放”连续更新。第二幅图记录每一步之后的 J。</translation>
    </message>
    <message>
        <source>The cost of a line</source>
        <translation>直线的代价</translation>
    </message>
    <message>
        <source>The cure is to let α *decay*, with a number D that we choose. At step k the learning rate is</source>
        <translation>解决办法是让 α *衰减*，快慢由我们选定的数 D 控制。第 k 步的学习率为</translation>
    </message>
    <message>
        <source>The dashed ring is always the one through the large dot. The three pins share a ring too: they are three very different lines, yet each costs {pin_cost}.</source>
        <translation>虚线总是经过大圆点的那一圈。三个标记也同在一圈上：它们是三条很不一样的直线，代价却都是 {pin_cost}。</translation>
    </message>
    <message>
        <source>The examples that we learn from are the *training set*, and m is how many there are. Here m = {m}.</source>
        <translation>用来学习的样本合称*训练集*，样本的个数记作 m。这里 m = {m}。</translation>
    </message>
    <message>
        <source>The first step takes θ₁ to {together} in A, but to {in_turn} in B. B often reaches the minimum too, which hides the slip; but it is a different algorithm, with different numbers.</source>
        <translation>第一步之后，A 的 θ₁ 是 {together}，B 的却是 {in_turn}。B 往往也能到达最小值点，所以这个错误不易察觉；但它是另一种算法，算出的数也不同。</translation>
    </message>
    <message>
        <source>The first steps are {first}, {change1} and {third} long. They shrink as long as the slope flattens, with no change to α. This run converges in {end} steps.</source>
        <translation>前三步的长度是 {first}、{change1} 和 {third}。只要斜率在变平缓，步子就会变小，不必改动 α。这次运行 {end} 步就收敛了。</translation>
    </message>
    <message>
        <source>The ground still slopes at step {step}. Press “Play” to go on.</source>
        <translation>第 {step} 步时脚下还有坡度。点“播放”继续。</translation>
    </message>
    <message>
        <source>The highest power is the *degree*. Each parameter still just multiplies a feature, so this is still linear regression. In this lesson the normal equation fits each curve at once.</source>
        <translation>最高的幂次叫作*次数*。每个参数仍然只是与一个特征相乘，所以这仍是线性回归。本课用正规方程直接拟合每条曲线。</translation>
    </message>
    <message>
        <source>The input, or *feature*, is x: the size in square feet. The answer, or *target*, is y: the price in thousands of dollars. The example in row i of the table is written</source>
        <translation>输入又叫*特征*，记作 x，这里是面积，单位为平方英尺。答案又叫*目标*，记作 y，这里是价格，单位为千美元。表格第 i 行的样本写作</translation>
    </message>
    <message>
        <source>The jumps grow, and so does J</source>
        <translation>跳幅越来越大，J 也越来越大</translation>
    </message>
    <message>
        <source>The jumps shrink, and it settles</source>
        <translation>跳幅变小，最终稳定下来</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The lowest place of all is the *global minimum*. A local minimum need not be it, and descent cannot tell: the slopes are zero at both.</source>
        <translation>所有位置中最低的那个叫*全局最小值*。局部最小值未必是全局最小值，而梯度下降分辨不出来：两处的斜率都是零。</translation>
    </message>
    <message>
        <source>The method “Sequential” changes θ₀ before it takes the slope for θ₁.</source>
        <translation>“依次更新”这种方法先改 θ₀，再求 θ₁ 的斜率。</translation>
    </message>
    <message>
        <source>The new curve can do all that the old one could: it need only set its extra parameters to zero.</source>
        <translation>旧曲线能做到的，新曲线都能做到：只要把多出来的参数设为零即可。</translation>
    </message>
    <message>
        <source>The new plot shows both costs for every degree. Too low a degree is bad on both sets. Too high a degree is good only on the training set.</source>
        <translation>新的图画出了每个次数下的两种代价。次数太低，在两个集合上都差；次数太高，只在训练集上好。</translation>
    </message>
    <message>
        <source>The obvious cure for slow steps is a larger α.</source>
        <translation>步子太慢，最容易想到的办法是增大 α。</translation>
    </message>
    <message>
        <source>The old curve is still among the choices. Would the best choice be worse than that one?</source>
        <translation>旧曲线仍在候选之列。最好的选择会比它还差吗？</translation>
    </message>
    <message>
        <source>The other columns are as they were. Which parameter has no feature of its own?</source>
        <translation>其他各列并没有变。哪个参数没有自己的特征？</translation>
    </message>
    <message>
        <source>The past years come with their answers, and a harvest is a quantity.</source>
        <translation>往年的样本带有答案，而产量是一个数量。</translation>
    </message>
    <message>
        <source>The prediction for one x</source>
        <translation>某个 x 的预测值</translation>
    </message>
    <message>
        <source>The raised (i) is a row number, not a power. So x⁽¹⁾ = {x} and y⁽¹⁾ = {y}.</source>
        <translation>上标 (i) 是行号，不是乘方。例如 x⁽¹⁾ = {x}，y⁽¹⁾ = {y}。</translation>
    </message>
    <message>
        <source>The real cure is to change the bowl, by scaling the feature. To *standardise* x, replace it with</source>
        <translation>真正的办法是缩放特征，从而改变碗的形状。把 x *标准化*，就是把它换成</translation>
    </message>
    <message>
        <source>The residual is {error} at x = {x}, and {second} at x = {second_x}. What is the slope for θ₁?</source>
        <translation>x = {x} 处的残差是 {error}，x = {second_x} 处的残差是 {second}。θ₁ 的斜率是多少？</translation>
    </message>
    <message>
        <source>The same as the first</source>
        <translation>和第一步一样长</translation>
    </message>
    <message>
        <source>The score is called the *cost function*, J. Lower is better. Σ means “add up over all m examples”.</source>
        <translation>这个评分叫作*代价函数*，记作 J，越小越好。Σ 表示“对全部 m 个样本求和”。</translation>
    </message>
    <message>
        <source>The sign := is an instruction: work out the right side, and make it the new θ₁. A plain “=” would only claim that the two sides are equal already.</source>
        <translation>符号 := 表示赋值：算出右边的值，作为新的 θ₁。普通的 = 只是断言两边本来就相等。</translation>
    </message>
    <message>
        <source>The slope is {slope1}, so nothing is subtracted, whatever α is. At the minimum, descent stands still by itself.</source>
        <translation>斜率是 {slope1}，所以不论 α 多大，减去的都是零。到了最小值点，梯度下降自己就会停住。</translation>
    </message>
    <message>
        <source>The slope is {slope1}. It is negative everywhere left of the minimum, and positive everywhere right of it.</source>
        <translation>斜率是 {slope1}。在最小值点左侧，斜率处处为负；在右侧，处处为正。</translation>
    </message>
    <message>
        <source>The slope there is {slope1}. Look for where the curve falls as you go right.</source>
        <translation>那里的斜率是 {slope1}。请找曲线向右下降的地方。</translation>
    </message>
    <message>
        <source>The sum would always be negative</source>
        <translation>总和永远是负数</translation>
    </message>
    <message>
        <source>The third house has {its_size} ft² and costs {third} thousand dollars.</source>
        <translation>第三套房子的面积是 {its_size} 平方英尺，价格是 {third} 千美元。</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line runs too high. Lower both ends.</source>
        <translation>倾斜程度差不多了，但直线偏高。把两端都压低一些。</translation>
    </message>
    <message>
        <source>The tilt is about right, but the line runs too low. Raise both ends.</source>
        <translation>倾斜程度差不多了，但直线偏低。把两端都抬高一些。</translation>
    </message>
    <message>
        <source>The two numbers are its *parameters*. θ₀ is the height at x = 0, and θ₁ is the rise for each extra square foot. To learn is to choose them well.</source>
        <translation>式中的两个数是它的*参数*：θ₀ 是 x = 0 处的高度，θ₁ 是面积每增加一平方英尺时直线升高多少。所谓学习，就是把这两个参数选好。</translation>
    </message>
    <message>
        <source>The two plots are easy to mix up.</source>
        <translation>这两幅图很容易混淆。</translation>
    </message>
    <message>
        <source>The ½ has cancelled. Divide by m, not by 2m.</source>
        <translation>½ 已经抵消了。应除以 m，而不是 2m。</translation>
    </message>
    <message>
        <source>Then temp0 uses a slope taken after θ₁ has moved: at another place.</source>
        <translation>这样一来，temp0 用的是 θ₁ 移动之后的斜率，已经不是同一个位置了。</translation>
    </message>
    <message>
        <source>Then temp1 uses a slope taken after θ₀ has moved: at another place.</source>
        <translation>这样一来，temp1 用的是 θ₀ 移动之后的斜率，已经不是同一个位置了。</translation>
    </message>
    <message>
        <source>There are only {m} examples, and they stay put as you drag. What does move?</source>
        <translation>样本只有 {m} 个，拖动时它们并不动。动的是什么？</translation>
    </message>
    <message>
        <source>There is a catch. Each row pulls its own way, so with α fixed the run keeps jittering around the minimum. This one has α = {alpha}.</source>
        <translation>但它也有缺点。每一行都往自己的方向拉，所以 α 固定时，参数会一直在最小值点附近抖动。这次运行的 α = {alpha}。</translation>
    </message>
    <message>
        <source>These two houses have the residuals {error} and {second}. What is the slope for θ₀?</source>
        <translation>这两套房子的残差是 {error} 和 {second}。θ₀ 的斜率是多少？</translation>
    </message>
    <message>
        <source>They are exact, but how many of them does one pass pay for?</source>
        <translation>的确精确，可是读一遍够它走几步？</translation>
    </message>
    <message>
        <source>They read the same rows, but one of them moves after every row.</source>
        <translation>读的数据相同，但其中一个每读一行就移动一次。</translation>
    </message>
    <message>
        <source>This is the cost for a training set of two houses. With two parameters, J has two slopes: one as θ₀ alone changes, and one as θ₁ alone does. These are *partial derivatives*, written with ∂. Together they are the *gradient*.</source>
        <translation>图中是由两套房子组成的训练集的代价。有两个参数时，J 就有两个斜率：一个对应只改变 θ₀，一个对应只改变 θ₁。它们叫作*偏导数*，用 ∂ 表示，合在一起就是*梯度*。</translation>
    </message>
    <message>
        <source>This is the line that fits best. The coming lessons say what “best” means, and how a computer finds it.</source>
        <translation>这是拟合得最好的直线。后面几课会讲“最好”是什么意思，以及计算机怎样找到它。</translation>
    </message>
    <message>
        <source>This line runs too low, and costs J = {cost}. Its dot sits on the bowl&apos;s wall, above the bottom.</source>
        <translation>这条直线偏低，代价是 J = {cost}。它对应的点在碗壁上，还没到碗底。</translation>
    </message>
    <message>
        <source>This made-up training set has m = {m} examples, one in each row. A batch step adds up a term for every row before it moves at all.</source>
        <translation>这个虚构的训练集有 m = {m} 个样本，每行一个。批量梯度下降每走一步之前，都要把每一行的那一项加起来。</translation>
    </message>
    <message>
        <source>This time θ₁ = {theta1} is at the minimum already. Look at the tangent.</source>
        <translation>这一次 θ₁ = {theta1} 已经在最小值点上。看一看切线。</translation>
    </message>
    <message>
        <source>This training set has {features} features, so the hypothesis has {parameters} parameters. But there are only {m} houses.</source>
        <translation>这个训练集有 {features} 个特征，所以假设函数有 {parameters} 个参数。可是房子只有 {m} 套。</translation>
    </message>
    <message>
        <source>Three runs on the houses start far apart, with a suitable α. Where will they end?</source>
        <translation>在房价数据上，三次运行的起点相距很远，α 都合适。它们会停在哪里？</translation>
    </message>
    <message>
        <source>Tick “Bedrooms” in the list at the left, and play to the end.</source>
        <translation>在左侧的列表中勾选“卧室数”，然后播放到结束。</translation>
    </message>
    <message>
        <source>Tick “Standardise x”, set α to {good}, and play to the end.</source>
        <translation>勾选“标准化 x”，把 α 设为 {good}，然后播放到结束。</translation>
    </message>
    <message>
        <source>To find the best line, we need a score for each. Start small: three points, and θ₀ fixed at 0, so that h(x) = θ₁x. Here θ₁ = {theta1}.</source>
        <translation>要找最好的直线，先得给每条直线评分。从简单的情形开始：只有三个点，并把 θ₀ 固定为 0，于是 h(x) = θ₁x。这里 θ₁ = {theta1}。</translation>
    </message>
    <message>
        <source>To fit a house exactly is to satisfy one equation.</source>
        <translation>精确拟合一套房子，就是满足一个方程。</translation>
    </message>
    <message>
        <source>To number the examples</source>
        <translation>用来给样本编号</translation>
    </message>
    <message>
        <source>To scale the features</source>
        <translation>用来缩放特征</translation>
    </message>
    <message>
        <source>Training is over. The two parameters are all that we need to keep.</source>
        <translation>训练结束了。需要保留的只有这两个参数。</translation>
    </message>
    <message>
        <source>Try any α you like: what is α × {slope1}?</source>
        <translation>随便取一个 α 试试：α × {slope1} 等于多少？</translation>
    </message>
    <message>
        <source>Two parameters: bowl and contours</source>
        <translation>两个参数：碗形曲面与等高线图</translation>
    </message>
    <message>
        <source>Two separate valleys would need a ridge between them. Can you see one?</source>
        <translation>两个分开的山谷之间必须有山脊。你看得到山脊吗？</translation>
    </message>
    <message>
        <source>Type the size in thousands of square feet: {feet} divided by a thousand.</source>
        <translation>请以千平方英尺为单位输入面积，即 {feet} 除以一千。</translation>
    </message>
    <message>
        <source>Under “Method”, choose “Sequential”. Then press “Step”.</source>
        <translation>在“方法”下选择“依次更新”，然后点“单步”。</translation>
    </message>
    <message>
        <source>Under “Method”, find a “Decay D” between 0 and 1 that ends this run with J below {enough}.</source>
        <translation>在“方法”下，找一个介于 0 和 1 之间的“衰减 D”，使这次运行结束时 J 小于 {enough}。</translation>
    </message>
    <message>
        <source>Under “Predict”, price the house of {feet} ft² from the first lesson.</source>
        <translation>在“预测”下，给第一课中那套 {feet} 平方英尺的房子估价。</translation>
    </message>
    <message>
        <source>Under “Start”, try the line with θ₀ = {height} and θ₁ = {tilt}.</source>
        <translation>在“起点”下试一试 θ₀ = {height}、θ₁ = {tilt} 这条直线。</translation>
    </message>
    <message>
        <source>Under “Start”, type θ₁ = {one}, press Enter, then “Pin this θ”. Do the same for {half} and {zero}.</source>
        <translation>在“起点”下输入 θ₁ = {one}，按回车键，再点“标记此 θ”。然后对 {half} 和 {zero} 照做一遍。</translation>
    </message>
    <message>
        <source>Updating both at once</source>
        <translation>同时更新两个参数</translation>
    </message>
    <message>
        <source>Use the rings: which has the lowest cost?</source>
        <translation>借助等高线判断：哪一个的代价最低？</translation>
    </message>
    <message>
        <source>We want one score for all the residuals together. We square each one before adding them up; the plot now draws those squares.</source>
        <translation>我们想用一个评分概括全部残差。做法是先把每个残差平方，再相加；图中画出了这些正方形。</translation>
    </message>
    <message>
        <source>We work out both new values first, and park them under temporary names:</source>
        <translation>先把两个新值都算出来，存放在临时变量里：</translation>
    </message>
    <message>
        <source>What about linear regression? Each residual changes steadily with the parameters. Along any straight walk, its square is an upward parabola, or level; and so is their sum, J.</source>
        <translation>线性回归又如何呢？每个残差都随参数均匀变化。沿任何一条直线走，残差的平方都是开口向上的抛物线（或保持水平），它们的和 J 也是如此。</translation>
    </message>
    <message>
        <source>What can happen to the lowest J on these points?</source>
        <translation>在这些点上，J 的最小值会怎样变化？</translation>
    </message>
    <message>
        <source>What does one more step do?</source>
        <translation>再走一步会怎样？</translation>
    </message>
    <message>
        <source>What does one point of the parabola stand for?</source>
        <translation>抛物线上的一个点代表什么？</translation>
    </message>
    <message>
        <source>What happens as it goes on?</source>
        <translation>继续走下去会怎样？</translation>
    </message>
    <message>
        <source>What is the residual of the point ({last_x}, {last_y})?</source>
        <translation>点 ({last_x}, {last_y}) 的残差是多少？</translation>
    </message>
    <message>
        <source>What price does it predict for {size} ft², in thousands of dollars?</source>
        <translation>对于 {size} 平方英尺的房子，它预测的价格是多少千美元？</translation>
    </message>
    <message>
        <source>What we really want is good predictions for new examples. To check for that, hold some rows back as a *test set*. The curve is fitted without them, and then scored on them.</source>
        <translation>我们真正想要的，是对新样本预测得准。为了检验这一点，可以留出一些行作为*测试集*：拟合时不用它们，拟合完再用它们打分。</translation>
    </message>
    <message>
        <source>What would go wrong if we added the residuals without squaring?</source>
        <translation>如果不平方，直接把残差相加，会出什么问题？</translation>
    </message>
    <message>
        <source>Where do the slopes come from? Raise θ₀ by a tiny amount d. Every prediction rises by d, so each residual e does too, and its square becomes</source>
        <translation>斜率从何而来？把 θ₀ 增大一个极小的量 d。每个预测值都增大 d，所以每个残差 e 也增大 d，它的平方变成</translation>
    </message>
    <message>
        <source>Which has the lower J after that one pass?</source>
        <translation>读完这一遍，谁的 J 更低？</translation>
    </message>
    <message>
        <source>Which of these is regression too?</source>
        <translation>下面哪一个也是回归？</translation>
    </message>
    <message>
        <source>Which way will θ₁ move?</source>
        <translation>θ₁ 会向哪边移动？</translation>
    </message>
    <message>
        <source>Why does X have a column of ones?</source>
        <translation>X 为什么要有一列 1？</translation>
    </message>
    <message>
        <source>Why θ₀ crawls, and scaling</source>
        <translation>θ₀ 为何爬行，以及特征缩放</translation>
    </message>
    <message>
        <source>With two features, the line becomes a plane. The cost and the update stay as they were, with one slope for each parameter. Prices here are in dollars.</source>
        <translation>有两个特征时，直线变成了平面。代价函数和更新规则都不变，每个参数各有一个斜率。这里的价格以美元为单位。</translation>
    </message>
    <message>
        <source>With α = {alpha} it overshoots so far that it gets no closer. Try a smaller α.</source>
        <translation>α = {alpha} 时过冲得太远，无法靠近最小值点。试试小一些的 α。</translation>
    </message>
    <message>
        <source>With α = {alpha}, θ₀ still crawls. Type {bold} under “Learning rate α”.</source>
        <translation>α = {alpha} 时，θ₀ 仍在爬行。请在“学习率 α”下输入 {bold}。</translation>
    </message>
    <message>
        <source>With α = {alpha}, θ₁ never passes the minimum. Try a larger α.</source>
        <translation>α = {alpha} 时，θ₁ 始终不会越过最小值点。试试更大的 α。</translation>
    </message>
    <message>
        <source>Work out {alpha} × {slope1}, and subtract it from {theta1}.</source>
        <translation>先算 {alpha} × {slope1}，再用 {theta1} 减去它。</translation>
    </message>
    <message>
        <source>Work out {theta1} − {alpha} × ({slope1}).</source>
        <translation>请计算 {theta1} − {alpha} × ({slope1})。</translation>
    </message>
    <message>
        <source>Xᵀ is X with rows and columns swapped. Each entry of XᵀX, in the lower table, is one column of X times another, added up over the rows. Xᵀy does the same with the prices.</source>
        <translation>Xᵀ 是把 X 的行与列互换。下方表格中 XᵀX 的每个元素，是 X 的某两列逐行相乘再求和。Xᵀy 则是各列与价格做同样的运算。</translation>
    </message>
    <message>
        <source>You added, which goes uphill. The rule subtracts.</source>
        <translation>你用了加法，那是在上坡。规则里是减法。</translation>
    </message>
    <message>
        <source>You halved the sum. Divide by m = {m} as well.</source>
        <translation>你把总和除以了 2，还要再除以 m = {m}。</translation>
    </message>
    <message>
        <source>You reached {cost}; the lowest possible is {lowest}. A computer has no picture to look at, so it needs a rule for going downhill. That comes next.</source>
        <translation>你达到了 {cost}，而最小值是 {lowest}。计算机没有图可看，所以需要一条往低处走的规则。这就是下一课的内容。</translation>
    </message>
    <message>
        <source>Your line is too steep. Lower its right end, or raise its left.</source>
        <translation>你的直线太陡了。把右端压低，或把左端抬高。</translation>
    </message>
    <message>
        <source>d² is too tiny to count, so the square grows by 2e for each unit of d. That 2 cancels the ½ in J, and leaves the mean residual:</source>
        <translation>d² 小到可以忽略，所以平方的增量是 d 的 2e 倍。这个 2 正好与 J 中的 ½ 抵消，剩下残差的平均值：</translation>
    </message>
    <message>
        <source>h is a function of x. With θ₁ fixed, it turns an input into a prediction.</source>
        <translation>h 是 x 的函数：θ₁ 固定后，它把输入变成预测值。</translation>
    </message>
    <message>
        <source>h({size}) = {price} thousand dollars. The dotted guide reads it off the line.</source>
        <translation>h({size}) = {price} 千美元。沿着图中的点线，也能从直线上读出这个值。</translation>
    </message>
    <message>
        <source>temp0 = {temp0} and temp1 = {temp1}. Only now do we set θ₀ := temp0 and θ₁ := temp1.</source>
        <translation>temp0 = {temp0}，temp1 = {temp1}。到这时才执行 θ₀ := temp0 和 θ₁ := temp1。</translation>
    </message>
    <message>
        <source>x is not scaled yet. Tick “Standardise x”.</source>
        <translation>x 还没有缩放。请勾选“标准化 x”。</translation>
    </message>
    <message>
        <source>{predicted} − {last_y} = {residual}. A negative residual means that the prediction is too low.</source>
        <translation>{predicted} − {last_y} = {residual}。残差为负，说明预测偏低。</translation>
    </message>
    <message>
        <source>{prediction} thousand dollars, as in the first lesson. This time the computer learnt the line by itself.</source>
        <translation>{prediction} 千美元，与第一课的结果一样。这一次，直线是计算机自己学出来的。</translation>
    </message>
    <message>
        <source>{reading} rows, and it still has some way to go. With a large m, batch steps are costly.</source>
        <translation>{reading} 行，而且它还没走到终点。m 很大时，批量梯度下降的每一步都很费时。</translation>
    </message>
    <message>
        <source>{slope0}. On average the line runs too high. The slope is positive, so the update lowers θ₀.</source>
        <translation>{slope0}。平均来看直线偏高。斜率为正，所以更新会使 θ₀ 减小。</translation>
    </message>
    <message>
        <source>{slope1}. The larger house counts for more, because tilting the line moves its prediction more.</source>
        <translation>{slope1}。较大的房子分量更重，因为直线倾斜时，它的预测值变化更大。</translation>
    </message>
    <message>
        <source>{standard}. The sizes are now small numbers on both sides of zero, and the valley has become a round bowl.</source>
        <translation>{standard}。现在面积都成了分布在零两侧的小数字，山谷也变成了一只圆碗。</translation>
    </message>
    <message>
        <source>α (alpha) is the *learning rate*, a positive number that we choose.</source>
        <translation>α（读作“阿尔法”）是*学习率*，一个由我们选定的正数。</translation>
    </message>
    <message>
        <source>α = {alpha} does not suit the round bowl. Type {good}.</source>
        <translation>α = {alpha} 不适合这只圆碗。请输入 {good}。</translation>
    </message>
    <message>
        <source>α = {alpha} suits this problem much better. The first step has just moved θ₁ by {first}.</source>
        <translation>α = {alpha} 对这个问题合适得多。第一步刚刚使 θ₁ 移动了 {first}。</translation>
    </message>
    <message>
        <source>α = {alpha} will do it. Press “Step” until you have seen three steps.</source>
        <translation>α = {alpha} 可以。点“单步”，看满三步。</translation>
    </message>
    <message>
        <source>α is the same, but is the slope? Compare the tilt here with the tilt at the start.</source>
        <translation>α 没变，可斜率呢？比较一下这里和起点处的倾斜程度。</translation>
    </message>
    <message>
        <source>α stays fixed for the whole run, and each step subtracts α × slope from θ₁.</source>
        <translation>整个运行过程中 α 保持不变，每一步都从 θ₁ 中减去 α × 斜率。</translation>
    </message>
    <message>
        <source>α × slope is negative here. What does subtracting a negative number do?</source>
        <translation>这里 α × 斜率是负数。减去一个负数，结果会怎样？</translation>
    </message>
    <message>
        <source>θ₀ = {reached}. The line looks fair and J has stopped falling visibly, yet it has not converged: that takes {end} steps.</source>
        <translation>θ₀ = {reached}。直线看上去还行，J 也看不出在下降，但它并没有收敛：那需要 {end} 步。</translation>
    </message>
    <message>
        <source>θ₀ is set. Now type {tilt} for θ₁, and press Enter.</source>
        <translation>θ₀ 设好了。现在给 θ₁ 输入 {tilt}，再按回车键。</translation>
    </message>
    <message>
        <source>θ₀ is {theta0} now. Type {height} in the first field, and press Enter.</source>
        <translation>θ₀ 现在是 {theta0}。请在第一个输入框中输入 {height}，再按回车键。</translation>
    </message>
    <message>
        <source>θ₀ starts at {theta0}, and its best value is {best0}. Where is it after {many} steps?</source>
        <translation>θ₀ 从 {theta0} 出发，最优值是 {best0}。走了 {many} 步之后，它在哪里？</translation>
    </message>
    <message>
        <source>θ₀ × 1 = θ₀, so one rule serves all {parameters} parameters. X has {m} rows and {parameters} columns.</source>
        <translation>θ₀ × 1 = θ₀，于是同一条规则适用于全部 {parameters} 个参数。X 有 {m} 行、{parameters} 列。</translation>
    </message>
    <message>
        <source>θ₁ := {new}. A positive slope moved θ₁ left, and J fell from {cost} to {new_cost}.</source>
        <translation>θ₁ := {new}。正的斜率使 θ₁ 向左移动，J 从 {cost} 降到了 {new_cost}。</translation>
    </message>
    <message>
        <source>θ₁ = {one} has no pin yet. Type it exactly, and pin it.</source>
        <translation>θ₁ = {one} 还没有标记。请准确输入这个值，再做标记。</translation>
    </message>
    <message>
        <source>θ₁ = {theta1}, α = {alpha} and the slope is {slope1}. What is the new θ₁, to two decimals?</source>
        <translation>θ₁ = {theta1}，α = {alpha}，斜率是 {slope1}。新的 θ₁ 是多少？保留两位小数。</translation>
    </message>
    <message>
        <source>θ₁ moves fast, but the first step of θ₀ is only {change0}.</source>
        <translation>θ₁ 走得很快，但 θ₀ 的第一步只有 {change0}。</translation>
    </message>
    <message>
        <source>θ₁ zigzags, but each jump lands nearer. Larger is not always faster: here α = {exact} is fastest, and beyond it the run slows down again.</source>
        <translation>θ₁ 来回震荡，但每一跳都落得更近。α 并非越大越快：这里 α = {exact} 最快，再大反而会变慢。</translation>
    </message>
    <message>
        <source>θ₂ = {theta2}: negative! Each parameter is the change with the other features held fixed. At the same size, the model prices more bedrooms a little lower.</source>
        <translation>θ₂ = {theta2}，是负的！每个参数表示其他特征不变时预测值的变化。面积相同时，模型给卧室更多的房子估价略低。</translation>
    </message>
    <message>
        <source>μ (mu) is the mean size, {mean}. σ (sigma) is the standard deviation, a typical distance from the mean: {sigma}. The plots show both bowls in their true proportions.</source>
        <translation>μ（读作“缪”）是面积的平均值，为 {mean}。σ（读作“西格玛”）是标准差，即偏离平均值的典型距离，为 {sigma}。两幅图按真实比例画出了缩放前后的碗。</translation>
    </message>
</context>
</TS>
