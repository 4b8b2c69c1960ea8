"""A ready-made talk that follows the first lectures, in the language and notation in use."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from core.document.document import Asks, Document, Question, Scene, Sight
from core.document.examples import example
from core.lessons.questions import with_answer_from
from core.lessons.readings import reached
from core.lessons.staging import staged
from core.text.messages import Message, say
from core.text.notation import Notation

_LINE = r"h_\theta(x) = \theta_0 + \theta_1 x"
_COST = r"J = \frac{1}{2m} \sum_{i=1}^{m} (h_\theta(x^{(i)}) - y^{(i)})^2"
_UPDATE = r"\theta_1 := \theta_1 - \alpha \frac{\partial J}{\partial \theta_1}"


def first_talk(spell: Callable[[Message], str], notation: Notation) -> Document:
    def scene(
        caption: Message, text: Message, name: str, panels: str, *sights: Sight, **settings: Any
    ) -> Scene:
        document = staged(example(name), {"panels": panels.split(), "predict": (), **settings})
        return Scene(spell(caption), document, sights, spell(text))

    def asking(scene: Scene, question: Question, **settings: Any) -> Scene:
        answered = reached(staged(scene.document, {"hide_answers": False, **settings}))
        return replace(scene, question=with_answer_from(question, scene, answered))

    line, cost, update = (f"${notation.latex(latex)}$" for latex in (_LINE, _COST, _UPDATE))
    scenes = (
        scene(
            say("A hypothesis is a line"),
            say("Each dot is a house. {line} predicts its price from its size.", line=line),
            "portland",
            "data",
            start=(100, 50),
            residuals="hidden",
        ),
        scene(
            say("The cost measures how badly it fits"),
            say("Square each error, add up, and divide by 2m: {cost}.", cost=cost),
            "three-points",
            "data slice",
            start=(0.5,),
            residuals="squares",
            hide_answers=True,
        ),
        asking(
            scene(
                say("One step downhill"),
                say("Move against the slope: {update}, here with α = 0.1.", update=update),
                "three-points",
                "data slice",
            ),
            Question(
                Asks.NUMBER,
                spell(say("What is θ₁ after one step?")),
                spell(say("Read the slope off the tangent, and mind its sign.")),
                reading="theta1",
            ),
            step=1,
        ),
        asking(
            scene(
                say("The learning rate"),
                say("The same start, but now α = 0.5."),
                "three-points",
                "slice curve",
                alpha=0.5,
            ),
            Question(
                Asks.CHOICE,
                spell(say("What will J do?")),
                spell(say("Work out where the first step lands.")),
                spell(say("Each step overshoots the bottom, and lands higher than it began.")),
                tuple(map(spell, (say("Fall faster than before"), say("Grow at every step")))),
                right=1,
            ),
            step=4,
        ),
        scene(
            say("Two parameters make a bowl"),
            say("Seen from above, the bowl is a contour plot: J is the same all along a ring."),
            "portland",
            "contour bowl",
            hide_answers=True,
        ),
        scene(
            say("Update both at once"),
            say("Both slopes are taken at the old θ. The two moves add up to one step."),
            "portland",
            "contour step",
            Sight("contour", ((200, 440), (-180, 20))),
            step_parts=True,
        ),
        scene(
            say("Batch gradient descent"),
            say("Every step reads all the rows. Play it, and watch the line settle as J falls."),
            "portland",
            "contour data curve",
            first_leads=True,
        ),
        scene(
            say("Not every surface is a bowl"),
            say("On these hills, the start decides the valley. Linear regression has no such trap."),
            "hills",
            "contour bowl",
            runs=({"start": (-0.35, 1.2)}, {"start": (0.35, 1.2)}),
            step=60,
        ),
    )
    return replace(scenes[0].document, scenes=scenes)
